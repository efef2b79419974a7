#pragma once

#include <cmath>

#include "layout/board/geometry.hpp"
#include "render/scene.hpp"

namespace konane {

/// Where the cells of a cropped and turned board lie in a scene. The top left of the picture is (0, 0).
class BoardView {
 public:
  /// Takes the largest cell, up to `largestCell`, with which the window fits `room`.
  BoardView(const Rect& window, int quarterTurns, Point room, double largestCell)
      : window_(window),
        turn_(kSymmetries[(4 - quarterTurns) % 4]),
        turned_(turn_(window)),
        cell_(std::min({largestCell, room.x / turned_.width(), room.y / turned_.height()})) {}

  [[nodiscard]] const Rect& window() const { return window_; }
  [[nodiscard]] double cell() const { return cell_; }
  [[nodiscard]] Box box() const { return boxOf(window_); }

  [[nodiscard]] Point centreOf(Cell cell) const {
    const Cell turned = turn_(cell);
    return cell_ * Point{turned.x - turned_.low.x + 0.5, turned_.high.y - turned.y + 0.5};
  }
  [[nodiscard]] Box boxOf(const Rect& cells) const {
    Box box;
    for (const Cell corner : {cells.low, cells.high})
      box.include(Box::around(centreOf(corner), {cell_, cell_}));
    return box;
  }

 private:
  Rect window_;
  Frame turn_;
  Rect turned_;
  double cell_;
};

}  // namespace konane
