#pragma once

#include <vector>

#include "layout/board/geometry.hpp"

namespace konane {

/// What stands on a cell. Left moves black and Right white.
enum class Content : std::uint8_t { Empty, Black, White, Blocked };

constexpr bool isStone(Content content) { return content == Content::Black || content == Content::White; }

/// The other colour; an empty or blocked cell stays as it is.
constexpr Content opposite(Content content) {
  if (!isStone(content)) return content;
  return content == Content::Black ? Content::White : Content::Black;
}

/// A Konane position. Its edge is part of it: no stone jumps off the board.
class Board {
 public:
  Board() = default;
  Board(int width, int height);

  bool operator==(const Board&) const = default;

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] Rect bounds() const { return {{0, 0}, {width_ - 1, height_ - 1}}; }

  /// Cells beyond the edge read as blocked.
  [[nodiscard]] Content at(Cell cell) const {
    return bounds().contains(cell) ? cells_[indexOf(cell)] : Content::Blocked;
  }
  void set(Cell cell, Content content) { cells_.at(indexOf(cell)) = content; }

  [[nodiscard]] int stoneCount() const;
  [[nodiscard]] Rect stoneBounds() const;
  /// Whether each colour keeps to its own squares, as in traditional Konane.
  [[nodiscard]] bool isCheckerboard() const;

  /// The cells of `window`; those beyond the edge become empty.
  [[nodiscard]] Board cropped(const Rect& window) const;
  [[nodiscard]] Board padded(int margin) const { return cropped(bounds().grown(margin)); }
  [[nodiscard]] Board transformed(const Frame& symmetry) const;
  /// The colours swapped, which negates the value.
  [[nodiscard]] Board negated() const;
  void paste(const Board& other, Cell corner);

  static constexpr std::int64_t kMaxCells = 250'000'000;

 private:
  [[nodiscard]] std::size_t indexOf(Cell cell) const {
    return static_cast<std::size_t>(cell.y) * width_ + cell.x;
  }

  int width_ = 0;
  int height_ = 0;
  std::vector<Content> cells_;
};

}  // namespace konane
