#pragma once

#include <set>

#include "compiler/prover/lemmas.hpp"
#include "compiler/prover/prover.hpp"

namespace konane {

/// Writes lines of a proof in the format of docs/proofs.md. Each game and each comparison is written just
/// before the first line that needs it.
class ProofWriter {
 public:
  /// Two halves of more than this could be neither kept in memory nor checked in reasonable time.
  static constexpr std::size_t kMostMegabytes = 512;

  explicit ProofWriter(GameStore& store, std::size_t mostMegabytes = kMostMegabytes)
      : store_(store), mostMegabytes_(mostMegabytes) {}

  std::string take() { return std::exchange(text_, {}); }

  /// Gives the game's name, and defines it first if need be.
  std::string nameOf(GameId game);

  /// Writes the lines that open a proof.
  void writeStatement(const Statement& statement);

  /// Starts one player's strategy. The games that it defines get names that start with `prefix`.
  void startStrategy(Player prover, std::string prefix);

  /// Each of these writes the last step of the strategy, after all that it rests on.
  void concludeSecond(const LemmaBook& lemmas, const Position& position, LemmaId lemma, GameId target);
  void concludeFirst(const LemmaBook& lemmas, const Position& position, const Answer& answer);
  /// Does the same for a claim about two games.
  void conclude(GameId left, GameId right, bool movesFirst);

 private:
  using Sum = std::array<GameId, 3>;
  class LemmaWriter;

  void writeLine(const std::string& line);
  [[nodiscard]] bool isKnown(const Sum& sum) const;
  /// Proves that the prover wins A + B - C moving second.
  void writeOrder(const Sum& sum);
  /// Finds a winning first move in the sum, proves what it leads to, and gives its name.
  std::string replyIn(const Sum& sum);
  GameIds movesIn(const Sum& sum, int term, Player player);

  GameStore& store_;
  std::size_t mostMegabytes_;
  std::string text_;
  Player prover_ = Player::Left;
  std::string prefix_ = "g";
  tsl::robin_map<GameId, std::string> names_;
  std::set<Sum> orders_;
};

}  // namespace konane
