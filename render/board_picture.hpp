#pragma once

#include "base/budget.hpp"
#include "render/overlay.hpp"

namespace konane {

struct BoardStyle {
  std::optional<Rect> crop;
  int quarterTurns = 0;  // The turns are clockwise.
  bool coordinates = true;
  bool stones = true;    // A schematic has neither stones nor grid.
  Point room{430, 560};  // This fits the text block of a page.
  double largestCell = 16;
};

Scene drawBoard(const Board& board, const Overlay& overlay, const BoardStyle& style, const Theme& theme,
                Budget& budget, std::vector<std::string>& notices);

}  // namespace konane
