#pragma once

#include "compiler/figure/sketch.hpp"
#include "compiler/figure/subject.hpp"

namespace konane {

/// Draws the positions that the options name. Throws unless they add up to `value`.
Sketch positionSketch(GameStore& store, const Subject& subject, GameId value, const FigureOptions& options);

/// Sets the positions, an equals sign and the board side by side.
Sketch equationSketch(const Sketch& positions, const Sketch& board, const Theme& theme);

}  // namespace konane
