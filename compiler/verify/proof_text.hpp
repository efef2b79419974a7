#pragma once

#include <deque>

#include "compiler/verify/statement.hpp"

namespace konane {

/// Takes the steps of one strategy from a prover, and keeps them in pieces that are never copied.
class Steps {
 public:
  /// Two strategies of more than this could be neither kept in memory nor checked in reasonable time.
  static constexpr std::size_t kMostMegabytes = 512;

  /// What the steps say last. It is true if the checker accepts them.
  struct Conclusion {
    Player winner = Player::Left;
    std::optional<std::string>
        firstMove;  // This is written as an answer. Without one, the winner moves second.
  };

  explicit Steps(std::size_t mostMegabytes = kMostMegabytes) : mostMegabytes_(mostMegabytes) {}

  void add(std::string_view line);
  [[nodiscard]] const std::optional<Conclusion>& conclusion() const { return conclusion_; }

 private:
  friend class ProofText;

  std::size_t mostMegabytes_;
  std::size_t bytes_ = 0;
  std::deque<std::string> pieces_;
  std::optional<Player> prover_;
  std::optional<Conclusion> conclusion_;
};

/// A simplifier need not be honest.
using Simplifier = std::function<decltype(writeSimplification)>;

/// The text of a proof. The statement is written here and never by a prover or a simplifier, so steps about
/// another board or game prove nothing.
class ProofText {
 public:
  /// States the two games, and has the steps written that lead to their canonical forms.
  ProofText(GameStore& store, const Statement& statement, const Simplifier& simplify = writeSimplification);

  [[nodiscard]] const GameNames& names() const { return names_; }
  /// The statement has only the values of these parts of the games.
  [[nodiscard]] const std::vector<std::string>& unchecked() const { return games_.unchecked; }

  void append(Steps&& steps);

  /// Puts the statement before the steps, in place of any other, and says whether the checker accepts the
  /// whole. Its games must be those that were stated.
  bool proves(GameStore& store, const Statement& statement);

  /// Frees each piece as soon as it has been joined to the others.
  std::string take() &&;

 private:
  StatementOfGames games_;
  GameNames names_;
  std::deque<std::string> pieces_{1};  // The first is the statement.
};

}  // namespace konane
