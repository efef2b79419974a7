#pragma once

#include "layout/board/board.hpp"
#include "layout/diagram.hpp"

// A position on a grid is kept as a `Board` until it is cut into parts.
namespace konane {

/// Throws if a grid would have more cells than can be drawn.
void requireSmallGrid(std::int64_t rows, std::int64_t columns);

/// Reads rows that are parted by `|` or by line breaks. `symbols` has those of an empty cell, Left's piece,
/// Right's piece and a blocked cell, with a space for any that the ruleset lacks.
Board readGrid(const std::string& text, std::string_view symbols);

/// Draws the cells, and each stone with this look.
Diagram gridDiagram(const Board& grid, Diagram::Look look);

/// Cuts the grid into groups of touching cells that do not hold `wall`. Each gets a grid of its own.
std::vector<Board> regionsOf(Board grid, Content wall, bool touchAtCorners);

}  // namespace konane
