#pragma once

#include "compiler/solver/sparse_search.hpp"

namespace konane {

/// The exact solver. It is given stones and nothing else, and keeps its proofs for later boards.
class Solver {
 public:
  explicit Solver(GameStore& store) : store_(store) {}

  GameId solve(const Board& board);
  /// Also says how far the proof reaches: cells outside it and outside the stones' box can be cut away.
  SparseResult solveWithReach(const Board& board);

  void forgetProofs() { proofs_ = {}; }

 private:
  GameStore& store_;
  Proofs proofs_;
};

}  // namespace konane
