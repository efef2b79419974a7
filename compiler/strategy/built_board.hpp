#pragma once

#include "compiler/game/game_store.hpp"
#include "konane/strategy.hpp"
#include "layout/construction.hpp"

namespace konane {

/// A candidate for a game's board. Nothing has verified it yet.
struct BuiltBoard {
  Construction layout;  // A board that is not made of gadgets has no tagged stones and no sub-games.
  GameIds games;        // This is the game of each `PlanNode` that the sub-games name.
  std::optional<Strategy> strategy;
  std::string method;  // This says how the strategy found the board, or why it was chosen.
  Sides edges = 0;     // The board has its value only while it ends on these sides.
  bool minimal = false;
  double solverSteps = 0;  // If it is known, this is about what the solver will need.
};

/// Throws if a board would have more stones than the budget allows.
void requireFewStones(std::uint64_t stones, const Budget& budget);

/// Throws for a board whose stones are too many even to count.
[[noreturn]] void refuseFarTooManyStones(const Budget& budget);

/// Does the work, and gives the error if it has found a board too large to lay out, or a number too large to
/// hold. Any other error passes.
template <typename Work>
std::optional<Error> sizeErrorOf(Work work) try {
  work();
  return std::nullopt;
} catch (const Error& error) {
  const auto limit = error.limit();
  if (limit != LimitKind::Stones && limit != LimitKind::Size && limit != LimitKind::Number) throw;
  return error;
}

}  // namespace konane
