#pragma once

#include "compiler/solver/solver.hpp"
#include "compiler/verify/proof.hpp"
#include "konane/witness.hpp"

namespace konane {

/// Whether a statement's comparison is true, by the word of the exact solver, of the checker, or of both.
struct Decision {
  bool holds = false;
  std::optional<GameId> solved;
  std::optional<Proof> proof;

  [[nodiscard]] Witness witness() const {
    return !proof ? Witness::Solver : solved ? Witness::Both : Witness::Checker;
  }
};

struct Procedure {
  bool wantsProof = false;
  bool isBeyondSolver =
      false;  // The solver's turn would be wasted on this kind of board, unless it is small.
  Prover prover = writeStrategy;
};

/// Asks whichever witness answers sooner, and the checker in any case if a proof is wanted. Throws at a
/// limit. With a new store and solver, the same statement always has the same witness.
Decision decide(GameStore& store, Solver& solver, const Statement& statement,
                const Procedure& procedure = {});

}  // namespace konane
