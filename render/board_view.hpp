#pragma once

#include "layout/board/geometry.hpp"
#include "render/scene.hpp"

namespace konane {

/// A stone, with its rim, has this radius in cells. That leaves a gap along each side of a cell, in which
/// outlines, rings and the tops of arcs are drawn.
inline constexpr double kStoneRadius = 0.41;

/// Where the cells of a cropped and turned board lie in a scene. The top left of the picture is (0, 0).
class BoardView {
 public:
  BoardView(const Rect& window, int quarterTurns, double cell)
      : window_(window), turn_(kSymmetries[(4 - quarterTurns) % 4]), turned_(turn_(window)), cell_(cell) {}

  [[nodiscard]] const Rect& window() const { return window_; }
  [[nodiscard]] double cell() const { return cell_; }
  [[nodiscard]] Box box() const { return boxOf(window_); }
  /// Gives a line's width, which is less than `wanted` if that would not fit between two stones.
  [[nodiscard]] double fitted(double wanted) const { return std::min(wanted, 0.16 * cell_); }

  [[nodiscard]] Point centreOf(Cell cell) const {
    const Cell turned = turn_(cell);
    return cell_ * Point{turned.x - turned_.low.x + 0.5, turned_.high.y - turned.y + 0.5};
  }
  /// Gives the way from a cell to the cell one step on.
  [[nodiscard]] Point wayOf(Cell step) const { return centreOf(step) - centreOf({}); }
  /// Places a point that is measured in cells from the board's bottom left corner.
  [[nodiscard]] Point pointAt(double x, double y) const {
    return centreOf({}) + (x - 0.5) * wayOf(kEast) + (y - 0.5) * wayOf(kNorth);
  }
  [[nodiscard]] Cell cellAt(Point point) const {
    const Point offset = point - centreOf({});
    const auto steps = [&](Point way) {
      return static_cast<int>(std::lround((offset.x * way.x + offset.y * way.y) / (cell_ * cell_)));
    };
    return {steps(wayOf(kEast)), steps(wayOf(kNorth))};
  }
  [[nodiscard]] Box boxOf(const Rect& cells) const {
    return Box::between(centreOf(cells.low), centreOf(cells.high)).grown(cell_ / 2);
  }

 private:
  Rect window_;
  Frame turn_;
  Rect turned_;
  double cell_;
};

}  // namespace konane
