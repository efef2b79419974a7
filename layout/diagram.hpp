#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "konane/player.hpp"

namespace konane {

/// A position of another ruleset, as it is to be drawn. What has no owner belongs to both players.
struct Diagram {
  /// A spot is measured in cells, with y growing upward.
  struct Spot {
    double x = 0;
    double y = 0;
  };
  enum class Look : std::uint8_t { Cell, Blocked, Stone, Queen, Traveller, Joint };

  /// A traveller faces right if it is Left's, and left otherwise.
  struct Piece {
    Spot at;
    Look look = Look::Cell;
    std::optional<Player> owner{};
  };
  /// This is a cubic curve.
  struct Edge {
    Spot from, firstPull, secondPull, to;
    std::optional<Player> owner;
  };
  struct Words {
    Spot at;
    std::string text;
  };

  std::vector<Piece> pieces;
  std::vector<Edge> edges;
  std::vector<Words> words;
  bool hasGround = false;  // It lies where y is 0.
};

}  // namespace konane
