#pragma once

#include "compiler/solver/solver.hpp"

namespace konane {

/// What the solver has found out about a board, or about the board after one move.
struct Valuation {
  Player player = Player::Left;
  std::optional<Move> move;
  std::optional<Order> outcome;  // Only the board itself gets this,
  std::optional<bool> wins;      // and only a move this.
  std::optional<GameId> value;
  std::optional<Error> limit;  // This has left something out that was asked for.
};

/// Finds who wins the board, and then whether each move wins, Left's first. Under a time limit they share the
/// time, so that a hard one leaves no easy one undecided.
std::vector<Valuation> valueMoves(GameStore& store, Solver& solver, const Board& board, bool withValues);

}  // namespace konane
