#pragma once

#include "compiler/explain/appraiser.hpp"
#include "konane/move_story.hpp"
#include "konane/notation.hpp"

namespace konane {

/// The story of a move, with its values as games. `MoveStory` says what each part is.
struct ProvedLine {
  MoveStory::Kind kind;
  std::vector<Move> exchange;
  GameId leaves;
  bool isBound;
  std::optional<GameId> option;
};

/// What the moves are measured by. A claim may be false, and then a move may be too good for it.
enum class Standard : std::uint8_t { Value, Claim };

/// Explains one legal move of a board that is worth `value`. A move that can reach several options has a line
/// for each, and any other move has one.
std::vector<ProvedLine> provedLinesOf(GameStore& store, Appraiser& appraiser, const Board& board,
                                      GameId value, Move move);

/// Lists the legal moves, Left's first.
std::vector<Move> movesOfBoth(const Board& board);

/// Explains these legal moves of a board that is worth `value`. Each has one story, and one more for each
/// option that it reaches too and that no other story tells of.
std::vector<MoveStory> explainMoves(GameStore& store, Appraiser& appraiser, const Board& board, GameId value,
                                    const std::vector<Move>& moves, Notation notation,
                                    Standard standard = Standard::Value);

}  // namespace konane
