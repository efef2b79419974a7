#pragma once

#include "compiler/prover/prover.hpp"
#include "compiler/solver/solver.hpp"

namespace konane {

/// What the two witnesses have found out about a statement. At least one of them has spoken.
struct Testimony {
  std::optional<GameId> value;             // The exact solver found this.
  std::optional<Certificate> certificate;  // The checker accepted this.
};

/// Asks whichever witness answers sooner, and the prover in any case if a proof is wanted. Throws at a limit.
Testimony hearWitnesses(GameStore& store, Solver& solver, const Statement& statement, bool wantsProof,
                        bool inParallel);

/// Runs the checker on a proof's text.
bool isAccepted(Budget& budget, const std::string& text);

}  // namespace konane
