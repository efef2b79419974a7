#pragma once

#include "compiler/solver/solver.hpp"
#include "konane/notation.hpp"

namespace konane {

/// How a claim came out, in the handles of one store.
struct Judgement {
  std::optional<bool> holds;  // This is empty if the claim is undecided.
  std::optional<GameId> found;
  std::string explanation;  // This says why the claim fails, or which limit was reached.
  std::optional<LimitKind> limit;
};

/// What is claimed of a board.
struct Claim {
  GameId game{};
  bool edgeFree = false;
  bool checkerboard = false;
};

/// Solves the board, and only then compares its value with the claim.
Judgement judgeClaim(GameStore& store, Solver& solver, const Board& board, const Claim& claim,
                     Notation notation);

}  // namespace konane
