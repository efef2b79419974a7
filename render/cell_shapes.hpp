#pragma once

#include "base/budget.hpp"
#include "layout/board/cell_map.hpp"
#include "render/theme.hpp"

namespace konane {

/// The corners of a closed line along the sides of cells. The corner (x, y) is the bottom left of that cell.
using Loop = std::vector<Cell>;

/// Gives the border of each connected piece of the cells, with those of its holes. The cells lie to the left
/// of each loop.
std::vector<std::vector<Loop>> bordersOf(const std::vector<Cell>& cells, Budget& budget);

/// Fills the area within the closed lines, with the tint's hatching and outline if it has them.
void addTinted(Scene& scene, const std::vector<Line>& area, const Tint& tint, const Theme& theme,
               double cell);

}  // namespace konane
