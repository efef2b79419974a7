#pragma once

#include <deque>

#include "compiler/game/game_store.hpp"
#include "layout/board/board.hpp"

namespace konane {

/// A claim in the handles of one store: a board, or else the game on the left, stands in a relation to a
/// game.
struct Statement {
  const Board* board = nullptr;
  GameId left{};
  Relation relation = Relation::Equal;
  GameId right{};
  bool edgeFree = false;  // It does so however the board is padded.
};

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

/// The text of a proof. The statement is written here and never by a prover, so steps about another board or
/// game prove nothing.
class ProofText {
 public:
  void append(Steps&& steps);

  /// Puts the statement before the steps, in place of any other, and says whether the checker accepts the
  /// whole.
  bool proves(GameStore& store, const Statement& statement);

  /// Frees each piece as soon as it has been joined to the others.
  std::string take() &&;

 private:
  std::deque<std::string> pieces_{1};  // The first is the statement.
};

}  // namespace konane
