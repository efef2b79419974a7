#pragma once

#include "compiler/prover/prover.hpp"
#include "compiler/solver/solver.hpp"

namespace konane {

/// What the two witnesses have found out about a statement. At least one of them has spoken.
struct Testimony {
  std::optional<GameId> value;             // The exact solver found this.
  std::optional<Certificate> certificate;  // The checker accepted this.
};

/// How the witnesses are to be heard.
struct Hearing {
  bool wantsProof = false;
  bool inParallel = true;
  bool isBeyondSolver =
      false;  // The board is of a kind on which the solver's first turn is wasted, unless it is small.
};

/// Asks whichever witness answers sooner, and the prover in any case if a proof is wanted. Throws at a limit.
Testimony hearWitnesses(GameStore& store, Solver& solver, const Statement& statement, Hearing hearing);

/// Runs the checker on a proof's text.
bool isAccepted(Budget& budget, const std::string& text);

}  // namespace konane
