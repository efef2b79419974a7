#pragma once

#include <set>

#include "compiler/prover/lemmas.hpp"
#include "compiler/prover/prover.hpp"

namespace konane {

/// Writes the steps of a proof in the format of docs/proofs.md. Each game and each comparison is written just
/// before the first line that needs it.
class ProofWriter {
 public:
  /// The statement has defined the positions of `sides`. Further games get names that start with the letter
  /// of `half`, so that the two halves of a proof do not clash.
  ProofWriter(GameStore& store, const GameIds& sides, Player half, const StepSink& sink);

  void startStrategy(Player prover);

  /// Each of these writes the last step of the strategy, after all that it rests on.
  void concludeSecond(const LemmaBook& lemmas, const Position& position, LemmaId lemma, GameId target);
  void concludeFirst(const LemmaBook& lemmas, const Position& position, const Answer& answer);
  /// Does the same for a claim about two games.
  void conclude(GameId left, GameId right, bool movesFirst);

 private:
  using Sum = std::array<GameId, 3>;
  class LemmaWriter;

  void writeLine(const std::string& line);
  /// Gives the game's name, and defines it first if need be.
  std::string nameOf(GameId game);
  [[nodiscard]] bool isKnown(const Sum& sum) const;
  /// Proves that the prover wins A + B - C moving second.
  void writeOrder(const Sum& sum);
  /// Finds a winning first move in the sum, proves what it leads to, and gives its name.
  std::string replyIn(const Sum& sum);
  GameIds movesIn(const Sum& sum, int term, Player player);

  GameStore& store_;
  const StepSink& sink_;
  Player prover_ = Player::Left;
  char prefix_;
  tsl::robin_map<GameId, std::string> names_;
  std::set<Sum> orders_;
};

}  // namespace konane
