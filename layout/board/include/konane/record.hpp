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
  std::string opening{};  // This is such a text as "6x6 a1=white c4 d4". A board that was given has none.
  bool isSizeAssumed = false;
  std::vector<std::string> notes{};  // These say how doubtful parts of the text were read.

  /// Reads the two removals, if they are there, and the moves. `opening` is written as for `Board::parse`,
  /// less that word. If neither it nor the text gives a size, that is 8 x 8, unless the moves speak against
  /// it.
  KONANE_EXPORT static Record parse(std::string_view text, std::string_view opening = {});
  KONANE_EXPORT static Record parse(std::string_view text, const Board& start);
};

}  // namespace konane
