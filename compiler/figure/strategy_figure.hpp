#pragma once

#include "compiler/figure/sketch.hpp"
#include "compiler/figure/subject.hpp"
#include "compiler/solver/solver.hpp"

namespace konane {

/// Draws a winning strategy: the first move, and then for each position a board for each move of the loser's.
Sketch strategySketch(GameStore& store, Solver& solver, const Subject& subject, const FigureOptions& options);

}  // namespace konane
