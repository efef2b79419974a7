#pragma once

#include <vector>

#include "compiler/solver/bitboard.hpp"

namespace konane {

/// The rotations and reflections that map a starting position onto itself, or onto its negative. Only these
/// bring different lines of play together often enough to repay their cost.
template <typename Bits>
class Symmetries {
 public:
  Symmetries(const Board& board, const BitGrid<Bits>& grid) {
    for (std::size_t index = 1; index < kSymmetries.size(); ++index) {
      const Frame& frame = kSymmetries[index];
      const Board image = transformed(board, frame);
      if (image != board && image != negated(board)) continue;
      Table& table = tables_.emplace_back();
      boundsOf(board).forEach([&](Cell cell) {
        const int bit = cell.y * board.width() + cell.x;
        for (unsigned byte = 0; byte < 256; ++byte) {
          if ((byte >> bit % 8 & 1) != 0)
            table[bit / 8][byte] |= grid.bitOf(frame(cell) - frame(boundsOf(board)).low);
        }
      });
    }
  }

  [[nodiscard]] Stones<Bits> leastImage(Stones<Bits> stones) const {
    Stones<Bits> least = stones;
    for (const Table& table : tables_) {
      const Bits own = imageOf(stones.own, table);
      if (own <= least.own) least = std::min(least, {own, imageOf(stones.enemy, table)});
    }
    return least;
  }

 private:
  /// A table moves eight cells at a time.
  using Table = std::array<std::array<Bits, 256>, sizeof(Bits)>;

  static Bits imageOf(Bits bits, const Table& table) {
    Bits image = 0;
    for (int byte = 0; bits != 0; ++byte, bits >>= 8) image |= table[byte][static_cast<std::uint8_t>(bits)];
    return image;
  }

  std::vector<Table> tables_;
};

}  // namespace konane
