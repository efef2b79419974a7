#pragma once

#include "compiler/figure/figure_options.hpp"
#include "compiler/figure/subject.hpp"
#include "render/legend.hpp"

namespace konane {

/// So many points of a figure's width go to the numbers on its axis and to its margins.
inline constexpr double kAxesAndMargins = 22;

/// Draws the board or its schematic, with what the options put on it, within `room` unless they size the
/// cells. What needs explaining goes into `legend`.
Scene boardFigure(GameStore& store, const Subject& subject, const FigureOptions& options, Point room,
                  Legend& legend, std::vector<std::string>& notices);

}  // namespace konane
