#pragma once

#include "layout/diagram.hpp"
#include "render/theme.hpp"

namespace konane {

/// Draws a position of another ruleset in the style of a board, with cells of so many points.
Scene drawDiagram(const Diagram& diagram, double cell, const Theme& theme);

/// Sets pictures side by side, with their middles on one line.
Scene inRow(const std::vector<Scene>& pictures, double gap);

}  // namespace konane
