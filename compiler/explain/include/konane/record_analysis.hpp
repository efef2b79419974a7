#pragma once

#include <optional>

#include "konane/record.hpp"

namespace konane {

/// Who wins each position of a game that was played. What is empty or missing is undecided.
struct RecordAnalysis {
  struct Position {
    Board board{};
    Player player = Player::Left;  // This player is to move.
    std::optional<Move> played{};  // The last position has none.
    std::optional<Player> winner{};
    std::vector<Move> winningMoves{};
    std::vector<Move> undecidedMoves{};  // Every other move loses.
    bool isMistake = false;              // The move that was played threw away a win.
    std::string value{};
  };

  Record record{};
  std::vector<Position> positions{};  // There is one before each move, and one after the last.
  std::optional<Error> limit{};       // This has left a winner or a move undecided.
  std::size_t critical =
      0;  // This is before the last mistake, or else the first of the decided positions that end the game.
  std::string summary{};
};

}  // namespace konane
