#pragma once

#include <tsl/robin_set.h>

#include "compiler/prover/lemmas.hpp"
#include "compiler/prover/prover.hpp"
#include "compiler/prover/sorted_options.hpp"

namespace konane {

/// Writes the steps of a proof in the format of docs/proofs.md. Each game and each comparison is written just
/// before the first line that needs it.
class ProofWriter {
 public:
  /// This is the game A + B - C.
  using Sum = std::array<GameId, 3>;

  /// The games that it defines get names that start with `prefix`, and are not among `taken`.
  ProofWriter(GameStore& store, char prefix, const std::set<std::string>& taken, const StepSink& sink);
  /// Makes the writer of one player's half of a proof, in which the positions of `sides` are defined already.
  ProofWriter(GameStore& store, const GameIds& sides, const GameNames& names, Player half,
              const StepSink& sink);

  void writeLine(const std::string& line);
  /// Gives the game's name, and defines it first if need be.
  std::string nameOf(GameId game);
  /// Takes the name of a definition that has the game's own options, in their order, unless it has a name.
  bool adopt(GameId game, const std::string& name) { return names_.try_emplace(game, name).second; }
  /// Defines a game that need not be in canonical form, and gives its name.
  std::string define(const Form& form);

  void startStrategy(Player prover);
  /// Proves that the prover wins the sum moving second.
  void writeOrder(const Sum& sum);
  /// Finds a winning first move in the sum, proves what it leads to, and gives its name.
  std::string replyIn(const Sum& sum);

  /// Each of these writes the last step of the strategy, after all that it rests on.
  void concludeSecond(const LemmaBook& lemmas, const Position& position, LemmaId lemma, GameId target);
  void concludeFirst(const LemmaBook& lemmas, const Position& position, const Answer& answer);
  /// Does the same for a claim about two games.
  void conclude(GameId left, GameId right, bool movesFirst);

 private:
  struct SumHash {
    std::size_t operator()(const Sum& sum) const {
      return combineHash(pairKey(sum[0], sum[1]), static_cast<std::uint64_t>(sum[2]));
    }
  };
  class LemmaWriter;

  [[nodiscard]] bool isKnown(const Sum& sum) const;
  const GameIds& movesIn(const Sum& sum, int term, Player player);

  GameStore& store_;
  SortedOptions options_;
  const StepSink& sink_;
  Player prover_ = Player::Left;
  char prefix_;
  const std::set<std::string>& taken_;
  int defined_ = 0;
  tsl::robin_map<GameId, std::string> names_;
  tsl::robin_set<Sum, SumHash> orders_;
};

}  // namespace konane
