#pragma once

#include "compiler/solver/sparse_search.hpp"

namespace konane {

/// The exact solver. It is given stones and nothing else, and keeps its proofs for later boards.
class Solver {
 public:
  explicit Solver(GameStore& store) : store_(store) {}

  /// At a limit on time or memory, the error of each of these three says what is known of the board, if
  /// anything is.
  GameId solve(const Board& board);
  /// Compares the board with 0, which on a small one takes far less than its value.
  Order outcome(const Board& board);
  bool winsMovingFirst(const Board& board, Player player);
  /// Also says how far the proof reaches: cells outside it and outside the stones' box can be cut away.
  SparseResult solveWithReach(const Board& board);

  void forgetProofs() { proofs_ = {}; }

 private:
  template <typename FromValue, typename ByPlay>
  auto inTurns(const Board& board, FromValue fromValue, ByPlay byPlay);

  GameStore& store_;
  Proofs proofs_;
};

}  // namespace konane
