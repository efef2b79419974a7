#pragma once

#include <optional>
#include <string>
#include <vector>

#include "konane/board.hpp"
#include "konane/player.hpp"

namespace konane {

/// How the winner of a board wins it: one answer to each move of the loser's. Every answer is verified to
/// win.
struct WinningStrategy {
  struct Line {
    Move reply{};  // The loser makes this move, and the winner the answer.
    Move answer{};
    std::size_t next = 0;  // They lead to this position.
  };
  /// The loser is to move. With no lines and no cut, he has no move. No two positions have the same board.
  struct Position {
    Board board{};
    std::string name{};  // Those that have lines are called A, B and so on.
    int depth = 0;       // So many lines lead here by the shortest way.
    std::vector<Line> lines{};
    bool isCut = false;
  };

  Player first = Player::Left;
  Player winner = Player::Left;
  std::optional<Move> opening{};      // If the winner starts, this move leads to the first position.
  std::vector<Position> positions{};  // The deeper ones come later.

  /// Gives the depth at which the strategy is cut, if it is.
  [[nodiscard]] std::optional<int> cutDepth() const {
    for (const Position& position : positions) {
      if (position.isCut) return position.depth;
    }
    return std::nullopt;
  }
};

}  // namespace konane
