#pragma once

#include "compiler/solver/proof_cache.hpp"

namespace konane {

struct SparseResult {
  Game value{};
  Rect reach;  // of the cells that the proof changes
};

/// Solves a board of any size by splitting it into independent clusters, and by refuting options with bounds.
SparseResult searchSparse(GameStore& store, ProofCache& cache, const Board& board);

}  // namespace konane
