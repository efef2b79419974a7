#pragma once

#include "layout/board/board.hpp"
#include "render/theme.hpp"

namespace konane {

struct TreeNode {
  Scene picture;
  Content mover = Content::Black;  // who moved here
  std::vector<TreeNode> children;
};

/// Left's moves are solid lines, and Right's dashed.
Scene drawTree(const TreeNode& root, const Theme& theme);

struct ThermographPicture {
  struct Tick {
    double at = 0;
    Text label;
  };
  std::array<std::vector<Point>, 2> walls;  // (value, temperature), from the foot up to the mast
  std::vector<Tick> values;                 // in order of importance: a crowded one is left out
  std::vector<Tick> temperatures;
};

/// As is customary, values grow to the left.
Scene drawThermograph(const ThermographPicture& thermograph, const Theme& theme);

}  // namespace konane
