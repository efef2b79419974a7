#pragma once

#include "compiler/figure/figure_options.hpp"
#include "compiler/figure/subject.hpp"
#include "compiler/solver/solver.hpp"

namespace konane {

/// Draws every line of play of a small board, with the value of each position.
Scene boardTreeFigure(GameStore& store, Solver& solver, const Subject& subject, const FigureOptions& options);

/// Draws the canonical form, down to its integers.
Scene gameTreeFigure(GameStore& store, GameId game, const FigureOptions& options);

Scene thermographFigure(GameStore& store, GameId game, const FigureOptions& options);

}  // namespace konane
