#pragma once

#include "konane/player.hpp"
#include "render/theme.hpp"

namespace konane {

struct TreeNode {
  Scene picture;
  Player mover = Player::Left;  // This player moved here.
  std::vector<TreeNode> children;
};

/// Left's moves are solid lines, and Right's dashed.
Scene drawTree(const TreeNode& root, const Theme& theme);

struct ThermographPicture {
  struct Tick {
    double at = 0;
    Text label;
  };
  std::array<std::vector<Point>, 2>
      walls;                 // A point is a value and a temperature. A wall runs from its foot up.
  std::vector<Tick> values;  // The most important come first, since a crowded one is left out.
  std::vector<Tick> temperatures;
};

/// As is customary, values grow to the left.
Scene drawThermograph(const ThermographPicture& thermograph, const Theme& theme);

}  // namespace konane
