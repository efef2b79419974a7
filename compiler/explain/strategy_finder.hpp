#pragma once

#include "compiler/solver/solver.hpp"
#include "konane/winning_strategy.hpp"

namespace konane {

/// Gives Left, unless only Right wins by starting.
Player usualStarter(GameStore& store, Solver& solver, const Board& board);

/// Follows the loser for `depth` moves, and throws if that takes more than `mostLines`. Without a depth it
/// goes as deep as so many lines allow.
WinningStrategy findWinningStrategy(GameStore& store, Solver& solver, const Board& board, Player first,
                                    std::optional<int> depth, std::size_t mostLines);

}  // namespace konane
