#pragma once

#include "compiler/verify/witnesses.hpp"
#include "konane/move_story.hpp"
#include "konane/notation.hpp"
#include "konane/order.hpp"
#include "konane/witness.hpp"

namespace konane {

/// How a claim came out, in the handles of one store.
struct Judgement {
  std::optional<bool> holds;  // This is empty if the claim is undecided.
  std::optional<GameId> found;
  std::string explanation;  // This says why the claim fails, or which limit was reached.
  std::optional<LimitKind> limit;
  std::optional<Witness> witness;
  std::string proof;
  std::vector<MoveStory> moves;
};

/// What is claimed of a board, or else of the game on the left.
struct Claim {
  const Board* board = nullptr;
  GameId left{};
  Relation relation = Relation::Equal;
  GameId game{};
  bool edgeFree = false;
  bool checkerboard = false;
};

/// How a claim is to be judged and reported.
struct Procedure {
  Notation notation = Notation::Text;
  Hearing hearing;
};

Judgement judgeClaim(GameStore& store, Solver& solver, const Claim& claim, const Procedure& procedure);

}  // namespace konane
