#include "compiler/solver/solver.hpp"

#include "compiler/solver/dense_search.hpp"

namespace konane {

Game Solver::solve(const Board& board) {
  const std::int64_t cells = board.bounds().area();
  const bool crowded = cells <= kMaxDenseCells && board.stoneCount() * std::int64_t{5} >= cells * 2;
  return crowded ? searchDense(store_, board) : solveWithReach(board).value;
}

SparseResult Solver::solveWithReach(const Board& board) {
  // Proofs kept for a batch must not use up the memory of its later boards.
  if (proofs_.bytesInserted() > store_.budget().limits().maxMemoryBytes / 32) proofs_ = {};
  try {
    return searchSparse(store_, proofs_, board);
  } catch (const Error&) {
    if (!store_.budget().affords(0)) proofs_ = {};
    throw;
  }
}

}  // namespace konane
