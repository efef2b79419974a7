#pragma once

#include "konane/board.hpp"

namespace konane {

/// A game that was played. All its moves are legal, and the players take turns.
struct Record {
  Board start{};  // This is the board once the two stones have been removed.
  Player first = Player::Left;
  std::vector<Move> moves{};
  std::vector<int> numbers{};  // Each move has the number that it was written under, or else its own from 1.
  CellNames names = CellNames::Numbers;

  /// Reads the two removals, if they are there, and the moves. `opening` is written as for `Board::parse`,
  /// less that word.
  KONANE_EXPORT static Record parse(std::string_view text, std::string_view opening = "8x8");
  KONANE_EXPORT static Record parse(std::string_view text, const Board& start);
};

}  // namespace konane
