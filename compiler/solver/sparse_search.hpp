#pragma once

#include "compiler/solver/proof_cache.hpp"

namespace konane {

struct Proofs {
  ProofCache values;
  ProofCache runs;  // These are proofs of the most moves that one colour can make in a row.

  [[nodiscard]] std::size_t bytesInserted() const { return values.bytesInserted() + runs.bytesInserted(); }
};

struct SparseResult {
  GameId value{};
  Rect reach;  // This holds every cell that the proof changes.
};

/// With fewer free moves than this, evaluating a cluster is quicker than counting its runs.
inline constexpr int kManyMoves = 6;

/// Solves a board of any size by splitting it into independent clusters, and by refuting options with bounds.
/// Runs are counted only where a colour has at least `manyMoves` free moves.
SparseResult searchSparse(GameStore& store, Proofs& proofs, const Board& board, int manyMoves = kManyMoves);

}  // namespace konane
