// The solver has two searches, and both are exact, so the choice between them affects only speed.
#include "compiler/solver/solver.hpp"

#include "compiler/solver/dense_search.hpp"

namespace konane {
namespace {

// A board that is at least this full does not fall into clusters soon enough for the sparse search.
constexpr double kCrowded = 0.4;
// Proofs kept for a batch may take one part in this many of the memory, so that they cannot fail its later
// boards.
constexpr int kProofShareOfMemory = 32;

}  // namespace

GameId Solver::solve(const Board& board) {
  const std::int64_t cells = boundsOf(board).area();
  const bool crowded = cells <= kMaxDenseCells && board.stoneCount() >= kCrowded * static_cast<double>(cells);
  return crowded ? searchDense(store_, board) : solveWithReach(board).value;
}

SparseResult Solver::solveWithReach(const Board& board) {
  if (proofs_.bytesInserted() > store_.budget().limits().maxMemoryBytes / kProofShareOfMemory) proofs_ = {};
  try {
    return searchSparse(store_, proofs_, board);
  } catch (const Error&) {
    if (!store_.budget().affords(0)) proofs_ = {};
    throw;
  }
}

}  // namespace konane
