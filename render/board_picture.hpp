#pragma once

#include "render/overlay.hpp"

namespace konane {

struct BoardStyle {
  std::optional<Rect> crop;
  int quarterTurns = 0;  // clockwise
  bool coordinates = true;
  bool stones = true;    // a schematic has neither stones nor grid
  Point room{430, 560};  // fits the text block of a page
  double largestCell = 16;
};

Scene drawBoard(const Board& board, const Overlay& overlay, const BoardStyle& style, const Theme& theme,
                std::vector<std::string>& notices);

/// Stones as Unicode discs, for a terminal.
std::string terminalBoard(const Board& board, bool colour);

}  // namespace konane
