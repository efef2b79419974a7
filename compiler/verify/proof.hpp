#pragma once

#include "compiler/prover/prover.hpp"
#include "compiler/verify/proof_text.hpp"

namespace konane {

/// A first move that wins the board less the right side. It is made on the board, or else in the negated
/// right side.
struct WinningMove {
  Player player = Player::Left;
  std::optional<Move> onBoard;
  std::size_t option = 0;  // Off the board, this is an index into the sorted options of the other player.
};

/// A proof that the checker has accepted. All that is said here comes from its text.
struct Proof {
  bool holds = false;  // Otherwise the relation that is proved contradicts the one that was asked about.
  Statement proved;
  std::optional<WinningMove> winningMove;
  ProofText text;
};

/// A prover need not be honest.
using Prover = std::function<decltype(writeStrategy)>;

/// Has the statement or its contrary proved and checked. The proof covers every padding if the statement asks
/// for that and no jump in it meets the edge. Gives nothing if one player's half takes more than so many
/// steps. The proof is the same on one thread as on two.
std::optional<Proof> checkedProof(GameStore& store, const Statement& statement,
                                  std::uint64_t steps = Allowance::kEndless,
                                  const Prover& prover = writeStrategy,
                                  const Simplifier& simplifier = writeSimplification);

}  // namespace konane
