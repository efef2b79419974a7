#pragma once

#include "compiler/figure/figure_options.hpp"
#include "compiler/solver/solver.hpp"

namespace konane {

/// Every line of play of a small board, each position with its value.
Scene boardTreeFigure(GameStore& store, Solver& solver, const Board& board, const FigureOptions& options);

/// The canonical form, down to integers.
Scene gameTreeFigure(GameStore& store, Game game, const FigureOptions& options);

Scene thermographFigure(GameStore& store, Game game, const FigureOptions& options);

}  // namespace konane
