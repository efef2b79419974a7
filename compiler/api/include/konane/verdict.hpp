#pragma once

#include <optional>
#include <string>
#include <vector>

#include "konane/board.hpp"
#include "konane/error.hpp"
#include "konane/game.hpp"
#include "konane/move_story.hpp"
#include "konane/notation.hpp"
#include "konane/witness.hpp"

namespace konane {

/// A comparison: a board, or else the game on the left, stands in some relation to a game.
struct Claim {
  std::optional<Game> left{};
  Relation relation = Relation::Equal;
  Game right{};

  /// Gives text that `Session::parseClaim` reads back.
  [[nodiscard]] KONANE_EXPORT std::string text(Notation notation = Notation::Text) const;
};

/// What is claimed besides the game itself, and how to report on it.
struct VerifyOptions {
  bool edgeFree = false;
  bool checkerboard = false;
  Notation notation = Notation::Text;   // The explanation prints its games in this notation.
  Relation relation = Relation::Equal;  // The board stands in this relation to the claimed game.
  bool withProof = false;               // The claim stays undecided unless a proof is found and checked.
  bool useTwoThreads = true;  // With false, the call uses one thread whatever its `Resources` allow.
};

/// How a claim came out.
struct Verdict {
  enum class Kind { Holds, Fails, Undecided };

  Kind kind = Kind::Undecided;
  std::optional<Game> found{};       // This is the board's value, if it was established.
  std::string explanation{};         // This says why the claim fails or is undecided.
  std::optional<LimitKind> limit{};  // This is the limit that left the claim undecided.
  std::optional<Witness> witness{};  // There is none if the comparison was not decided.
  std::string proof{};  // If the comparison is false, this proves a relation that contradicts it.
  std::vector<MoveStory>
      moves{};  // If it is false, these judge the moves by the claimed game, where that is quick to do.
  /// The checker's statement has only the values of these parts of the claim, such as `Cool(G, 1)`. That they
  /// have those values is konane's word. The last may be "edge-free", if the proof does not cover that.
  std::vector<std::string> unchecked{};

  [[nodiscard]] bool holds() const { return kind == Kind::Holds; }

  /// Gives the error that stands for this verdict, unless the claim holds.
  [[nodiscard]] std::optional<Error> failure() const {
    if (holds()) return std::nullopt;
    return limit ? Error(*limit, explanation) : Error(ErrorKind::Differs, explanation);
  }
};

/// A board's value, and what each legal move has to do with it.
struct Explanation {
  Game value{};
  std::vector<MoveStory> moves{};
};

/// What is known of one legal move. If something is missing that was asked for, `limit` says why.
struct SolvedMove {
  Player player = Player::Left;
  Move move{};
  std::optional<bool> wins{};
  std::optional<Game> value{};  // This is the value of the board after the move.
  std::optional<Error> limit{};
};

/// The same of a board, and of each of its moves, Left's first.
struct SolvedBoard {
  std::optional<Order> outcome{};
  std::optional<Game> value{};
  std::optional<Error> limit{};
  std::vector<SolvedMove> moves{};
};

}  // namespace konane
