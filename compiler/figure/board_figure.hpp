#pragma once

#include "compiler/figure/figure_options.hpp"
#include "compiler/figure/subject.hpp"
#include "render/legend.hpp"

namespace konane {

/// The board or its schematic, with what the options draw on it, within `room` unless they size the cells.
/// What needs explaining goes into `legend`.
Scene boardFigure(GameStore& store, const Subject& subject, const FigureOptions& options, const Scope& scope,
                  Point room, Legend& legend, std::vector<std::string>& notices);

}  // namespace konane
