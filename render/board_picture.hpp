#pragma once

#include "base/budget.hpp"
#include "render/legend.hpp"
#include "render/overlay.hpp"

namespace konane {

struct BoardStyle {
  Rect window;           // These cells are shown.
  int quarterTurns = 0;  // The turns are clockwise.
  bool coordinates = true;
  double cell = 0;
  CellNames names = CellNames::Numbers;
  std::optional<int> darkParity{};  // The cells whose x + y has this parity are shaded.

  /// Gives the width and the height of the picture in cells.
  [[nodiscard]] Point cells() const {
    const Point upright{static_cast<double>(window.width()), static_cast<double>(window.height())};
    return quarterTurns % 2 == 0 ? upright : Point{upright.y, upright.x};
  }
};

/// What drawing a figure leaves besides its scene.
struct Remarks {
  Legend legend;
  std::vector<std::string> notices;
};

Scene drawBoard(const Board& board, const Overlay& overlay, const BoardStyle& style, const Theme& theme,
                Budget& budget, Remarks& remarks);

/// Draws the board, and under it a magnified part, with lines from that part to its place.
Scene drawBoardWithInset(const Board& board, Overlay overlay, const BoardStyle& style,
                         const BoardStyle& inset, const Theme& theme, Budget& budget, Remarks& remarks);

}  // namespace konane
