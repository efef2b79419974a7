#pragma once

#include <functional>
#include <set>

#include "compiler/game/portable_game.hpp"
#include "layout/board/board.hpp"

// The prover writes only the steps of a proof. Its caller writes the statement, and tells it the names that
// the games have there.
namespace konane {

/// Takes one line of a proof, without its line break.
using StepSink = std::function<void(std::string_view)>;

/// Throws if the integer is too large for the checker, which adds integers in 64 bits.
inline std::string integerInProof(Dyadic integer) {
  if (std::abs(integer.numerator()) > std::int64_t{1} << 61)
    throw Error(LimitKind::Number, "a proof cannot hold an integer beyond 2^61");
  return integer.text();
}

/// What a proof has defined before a strategy starts.
struct GameNames {
  std::vector<std::string>
      ofPositions;  // These are of the canonical forms of both sides, as in `positionsOf`.
  std::set<std::string> taken;
};

/// A board, or else the game on the left, less the game on the right.
struct Difference {
  const Board* board = nullptr;
  PortableGame left;
  PortableGame right;
  GameNames names;
};

/// Gives what the board is probably worth, unless even that is hard to say.
std::optional<GameId> guessValue(GameStore& store, const Board& board);

/// Writes the strategy with which the player wins the difference moving second, or else the one with which
/// the opponent wins it moving first. Nothing that was worked out earlier can change the steps.
void writeStrategy(Budget& budget, const Difference& difference, Player player, const StepSink& sink);

}  // namespace konane
