#pragma once

#include <bit>

#include "base/hash.hpp"
#include "layout/board/board.hpp"

namespace konane {

using WideBits = __uint128_t;

constexpr int countBits(std::uint64_t bits) { return std::popcount(bits); }
constexpr int countBits(WideBits bits) {
  return std::popcount(static_cast<std::uint64_t>(bits)) +
         std::popcount(static_cast<std::uint64_t>(bits >> 64));
}

/// Holds the stones of a small board, a bit for each cell, row by row. `own` is Left's unless said otherwise.
template <typename Bits>
struct Stones {
  Bits own = 0;
  Bits enemy = 0;

  auto operator<=>(const Stones&) const = default;
  [[nodiscard]] Stones swapped() const { return {enemy, own}; }
  [[nodiscard]] int count() const { return countBits(own | enemy); }

  /// The high bits of the hash are the well mixed ones.
  [[nodiscard]] std::uint64_t hash() const {
    const auto fold = [](Bits bits) -> std::uint64_t {
      if constexpr (sizeof(Bits) > 8)
        return static_cast<std::uint64_t>(bits) + mixBits(static_cast<std::uint64_t>(bits >> 64));
      else
        return bits;
    };
    return (fold(own) * 0xd6e8feb86659fd93 ^ std::rotl(fold(enemy) * 0xbf58476d1ce4e5b9, 32)) *
           0x94d049bb133111eb;
  }
};

/// The cells of a small board, and its moves.
template <typename Bits>
class BitGrid {
 public:
  /// `open` holds the cells that exist and are not blocked.
  BitGrid(int width, int height, Bits open) : width_(width), rowShift_(height > 2 ? width : 0), open_(open) {
    const Rect all{{0, 0}, {width - 1, height - 1}};
    for (int direction = 0; direction < 4; ++direction) {
      all.forEach([&](Cell cell) {
        if (all.contains(cell + 2 * kDirections[direction])) starts_[direction] |= bitOf(cell);
      });
    }
  }

  [[nodiscard]] Bits bitOf(Cell cell) const { return Bits{1} << (cell.y * width_ + cell.x); }

  /// Finds those of `movers` that can jump in a direction.
  [[nodiscard, gnu::always_inline]] Bits jumpers(Bits movers, Stones<Bits> stones, int direction) const {
    const int back = direction ^ 2;
    return movers & starts_[direction] & stepped(stones.enemy & stepped(emptyCells(stones), back), back);
  }

  /// Calls `visit` with the position after each move of `own`.
  template <typename Visit>
  void forEachMove(Stones<Bits> stones, Visit visit) const {
#pragma GCC unroll 4
    for (int direction = 0; direction < 4; ++direction) {
      for (Bits movers = jumpers(stones.own, stones, direction); movers != 0; movers &= movers - 1) {
        Stones<Bits> next = stones;
        Bits stone = movers & -movers;
        do {
          const Bits captured = stepped(stone, direction);
          const Bits landing = stepped(captured, direction);
          next = {next.own ^ stone ^ landing, next.enemy ^ captured};
          visit(next);
          stone = landing;
        } while (jumpers(stone, next, direction) != 0);
      }
    }
  }

  /// Rates how freely `own` can move: its first jumps, and the stones that can make one. It is 0 only if
  /// there is no move.
  [[nodiscard]] int mobility(Stones<Bits> stones) const {
    int jumps = 0;
    Bits movers = 0;
#pragma GCC unroll 4
    for (int direction = 0; direction < 4; ++direction) {
      const Bits some = jumpers(stones.own, stones, direction);
      jumps += countBits(some);
      movers |= some;
    }
    return jumps + countBits(movers);
  }

  static Bits shifted(Bits bits, int by) { return by >= 0 ? bits << by : bits >> -by; }

  [[nodiscard]] Bits emptyCells(Stones<Bits> stones) const { return open_ & ~(stones.own | stones.enemy); }
  /// A jump from these cells stays on the board.
  [[nodiscard]] Bits starts(int direction) const { return starts_[direction]; }

  [[nodiscard, gnu::always_inline]] Bits stepped(Bits bits, int direction) const {
    const int by = direction % 2 == 0 ? 1 : rowShift_;
    return direction < 2 ? bits << by : bits >> by;
  }

 private:
  int width_;
  int rowShift_;  // A row may be too long to shift by. Then no jump goes along a column either.
  Bits open_;
  std::array<Bits, 4> starts_{};
};

}  // namespace konane
