#pragma once

#include <bit>

#include "base/hash.hpp"
#include "layout/board/board.hpp"

namespace konane {

/// Holds the stones of a small board, a bit for each cell, row by row. `own` is Left's unless said otherwise.
template <typename Bits>
struct Stones {
  Bits own = 0;
  Bits enemy = 0;

  auto operator<=>(const Stones&) const = default;
  [[nodiscard]] Stones swapped() const { return {enemy, own}; }
};

/// The cells of a small board, and its moves.
template <typename Bits>
class BitGrid {
 public:
  /// `open` holds the cells that exist and are not blocked.
  BitGrid(int width, int height, Bits open) : width_(width), open_(open) {
    const Rect all{{0, 0}, {width - 1, height - 1}};
    for (int direction = 0; direction < 4; ++direction) {
      const Cell step = kDirections[direction];
      all.forEach([&](Cell cell) {
        if (all.contains(cell + 2 * step)) starts_[direction] |= bitOf(cell);
      });
      // A row may be too long to shift by twice; then no jump starts that way either.
      shifts_[direction] = starts_[direction] == 0 ? 0 : step.x + step.y * width;
    }
  }

  [[nodiscard]] Bits bitOf(Cell cell) const { return Bits{1} << (cell.y * width_ + cell.x); }

  /// Finds those of `movers` that can jump in a direction.
  [[nodiscard]] Bits jumpers(Bits movers, Stones<Bits> stones, int direction) const {
    const Bits empty = open_ & ~(stones.own | stones.enemy);
    const int back = -shifts_[direction];
    return movers & starts_[direction] & shifted(stones.enemy & shifted(empty, back), back);
  }

  /// Calls `visit` with the position after each move of `own`.
  template <typename Visit>
  void forEachMove(Stones<Bits> stones, Visit visit) const {
    for (int direction = 0; direction < 4; ++direction) {
      const int shift = shifts_[direction];
      for (Bits movers = jumpers(stones.own, stones, direction); movers != 0; movers &= movers - 1) {
        Stones<Bits> next = stones;
        Bits stone = movers & -movers;
        do {
          const Bits captured = shifted(stone, shift);
          const Bits landing = shifted(captured, shift);
          next = {next.own ^ stone ^ landing, next.enemy ^ captured};
          visit(next);
          stone = landing;
        } while (jumpers(stone, next, direction) != 0);
      }
    }
  }

  static Bits shifted(Bits bits, int by) { return by >= 0 ? bits << by : bits >> -by; }

 private:
  int width_;
  Bits open_;
  std::array<Bits, 4> starts_{};
  std::array<int, 4> shifts_{};
};

}  // namespace konane
