#pragma once

#include <algorithm>
#include <array>
#include <climits>
#include <cstdint>

#include "konane/board.hpp"

namespace konane {

constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
constexpr Cell operator*(int times, Cell step) { return {times * step.x, times * step.y}; }

inline constexpr Cell kEast{1, 0};
inline constexpr Cell kNorth{0, 1};
inline constexpr Cell kWest{-1, 0};
inline constexpr Cell kSouth{0, -1};
inline constexpr std::array<Cell, 4> kDirections{kEast, kNorth, kWest, kSouth};

/// Gives the step of one cell that goes the move's way.
constexpr Cell stepOf(Move move) {
  return {std::clamp(move.to.x - move.from.x, -1, 1), std::clamp(move.to.y - move.from.y, -1, 1)};
}

/// Says whether the move has the shape of jumps: an even number of cells along a row or a column.
constexpr bool isStraight(Move move) {
  const Cell span = move.to - move.from;
  return (span.x == 0) != (span.y == 0) && (span.x + span.y) % 2 == 0;
}

/// A set of sides of a board, with one bit for each of `kDirections`.
using Sides = std::uint8_t;
inline constexpr std::array<const char*, 4> kSideNames{"right", "top", "left", "bottom"};

/// The cells from `low` to `high`, both included. The default rectangle is empty.
struct Rect {
  Cell low{INT_MAX, INT_MAX};
  Cell high{INT_MIN, INT_MIN};

  bool operator==(const Rect&) const = default;

  static constexpr Rect spanning(Cell a, Cell b) {
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
  }
  [[nodiscard]] constexpr bool empty() const { return low.x > high.x || low.y > high.y; }
  [[nodiscard]] constexpr int width() const { return empty() ? 0 : high.x - low.x + 1; }
  [[nodiscard]] constexpr int height() const { return empty() ? 0 : high.y - low.y + 1; }
  [[nodiscard]] constexpr std::int64_t area() const { return std::int64_t{width()} * height(); }
  [[nodiscard]] constexpr bool contains(Cell cell) const {
    return cell.x >= low.x && cell.x <= high.x && cell.y >= low.y && cell.y <= high.y;
  }
  [[nodiscard]] constexpr bool contains(const Rect& other) const {
    return contains(other.low) && contains(other.high);
  }
  [[nodiscard]] constexpr Rect grown(int margin) const {
    return empty() ? *this : Rect{low - Cell{margin, margin}, high + Cell{margin, margin}};
  }
  [[nodiscard]] constexpr Rect intersection(const Rect& other) const {
    return {{std::max(low.x, other.low.x), std::max(low.y, other.low.y)},
            {std::min(high.x, other.high.x), std::min(high.y, other.high.y)}};
  }
  [[nodiscard]] constexpr bool meets(const Rect& other) const { return !intersection(other).empty(); }
  constexpr void include(Cell cell) { include(Rect{cell, cell}); }
  constexpr void include(const Rect& other) {
    if (other.empty()) return;
    low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y)};
    high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y)};
  }
  /// Visits the cells row by row, from the bottom left.
  template <typename Visit>
  void forEach(Visit visit) const {
    for (int y = low.y; y <= high.y; ++y) {
      for (int x = low.x; x <= high.x; ++x) visit(Cell{x, y});
    }
  }
};

/// A rotation or reflection of the grid, then a shift.
struct Frame {
  Cell origin;
  Cell xAxis = kEast;
  Cell yAxis = kNorth;

  constexpr Cell operator()(Cell cell) const { return origin + cell.x * xAxis + cell.y * yAxis; }
  constexpr Rect operator()(const Rect& rect) const {
    return rect.empty() ? rect : Rect::spanning((*this)(rect.low), (*this)(rect.high));
  }
  /// The frame `inner`, given in this frame's coordinates.
  constexpr Frame operator()(const Frame& inner) const {
    return {(*this)(inner.origin), (*this)(inner.xAxis) - origin, (*this)(inner.yAxis) - origin};
  }
};

inline constexpr std::array<Frame, 8> kSymmetries{{{{}, kEast, kNorth},
                                                   {{}, kNorth, kWest},
                                                   {{}, kWest, kSouth},
                                                   {{}, kSouth, kEast},
                                                   {{}, kWest, kNorth},
                                                   {{}, kNorth, kEast},
                                                   {{}, kEast, kSouth},
                                                   {{}, kSouth, kWest}}};

}  // namespace konane
