#pragma once

#include "compiler/solver/solver.hpp"
#include "konane/move_story.hpp"

namespace konane {

/// Chooses a move for the player. At a limit it does not throw, but guesses.
Choice chooseMove(GameStore& store, Solver& solver, const Board& board, Player player);

}  // namespace konane
