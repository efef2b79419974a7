#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "konane/board.hpp"
#include "konane/player.hpp"

namespace konane {

/// What one legal move has to do with the value of its board.
struct MoveStory {
  enum class Kind {
    Reaches,    // The move, and then the exchange, lead to an option of the value.
    Dominated,  // They lead to a game that is no better for the mover than an option.
    Refuted,    // The last move of the exchange is a reply that leaves the mover no more than the board's
                // value.
    Wins,       // The move leaves the mover at least the claimed game. Only a false claim has such a move.
  };

  Player player = Player::Left;
  Move move{};
  Kind kind = Kind::Reaches;
  std::vector<Move> exchange{};  // These moves follow, the opponent's first.
  std::string leaves{};          // This is the value after the exchange.
  std::string option{};          // A refuted move has none.
  bool isBound = false;  // It is only proved that the mover is left with no more than `leaves`, or by a move
                         // that wins with no less.
};

/// The move that the program would play.
struct Choice {
  std::optional<Move> move{};  // There is none if the player cannot move.
  std::optional<bool> wins{};  // If this is not known, the move is a guess. If it is false, every move loses.
};

/// Gives the word that stands for the kind in JSON.
constexpr const char* wordFor(MoveStory::Kind kind) {
  return std::array{"reaches", "dominated", "refuted", "wins"}[static_cast<int>(kind)];
}

}  // namespace konane
