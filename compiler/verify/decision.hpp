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
  std::uint64_t steps = Allowance::kEndless;  // The witnesses share these. A proof that is wanted is exempt.
  bool isBeyondSolver =
      false;  // The solver's turn would be wasted on this kind of board, unless it is small.
  Prover prover = writeStrategy;
  double solverSteps = 0;  // If the solver is expected to need so many, its first turn allows for that.
};

/// Asks whichever witness answers sooner, and the checker in any case if a proof is wanted. Throws at a
/// limit, and gives nothing if the steps run out. With a new store and solver, the same statement always has
/// the same witness.
std::optional<Decision> decide(GameStore& store, Solver& solver, const Statement& statement,
                               const Procedure& procedure = {});

/// These give a board's value, how it compares with 0, and whether the player wins it moving first. They ask
/// the exact solver. If that is slow, it takes turns with the prover, which has to guess a value first.
std::pair<GameId, Witness> verifiedValue(GameStore& store, Solver& solver, const Board& board);
Order verifiedOutcome(GameStore& store, Solver& solver, const Board& board);
bool isVerifiedWin(GameStore& store, Solver& solver, const Board& board, Player player);

}  // namespace konane
