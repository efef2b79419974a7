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

/// What is claimed besides the game itself, and how to report on it.
struct VerifyOptions {
  bool edgeFree = false;
  bool checkerboard = false;
  Notation notation = Notation::Text;   // The explanation prints its games in this notation.
  Relation relation = Relation::Equal;  // The board stands in this relation to the claimed game.
  bool withProof = false;               // The claim stays undecided unless a proof is found and checked.
  bool useTwoThreads = true;            // The verdict and the proof are the same either way.
};

/// How a claim came out.
struct Verdict {
  enum class Kind { Holds, Fails, Undecided };

  Kind kind = Kind::Undecided;
  std::optional<Game> found{};       // This is the board's value, if it was established.
  std::string explanation{};         // This says why the claim fails or is undecided.
  std::optional<LimitKind> limit{};  // This is the limit that left the claim undecided.
  std::optional<Witness> witness{};  // There is none if the comparison was not decided.
  std::string proof{};             // If the comparison is false, this proves a relation that contradicts it.
  std::vector<MoveStory> moves{};  // If it is false, these explain the value, where that is quick to do.

  [[nodiscard]] bool holds() const { return kind == Kind::Holds; }
};

/// A board's value, and what each legal move has to do with it.
struct Explanation {
  Game value{};
  std::vector<MoveStory> moves{};
};

}  // namespace konane
