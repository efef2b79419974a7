#pragma once

#include "compiler/atlas/atlas.hpp"
#include "compiler/solver/bitboard.hpp"

namespace konane {

using WideBits = __uint128_t;
using SmallPosition = Stones<WideBits>;

int countBits(WideBits bits);

/// What the whole game tree of a small position shows.
struct Exploration {
  WideBits reach = 0;       // cells that ever hold a stone
  WideBits blackReach = 0;  // cells that ever hold a black one
  Game value{};
  Sides edges = 0;  // sides off which some stone would jump
};

/// Plays out small positions in one window of at most 128 cells, and remembers them.
class Explorer {
 public:
  static constexpr int kSide = 11;

  explicit Explorer(GameStore& store, int width = kSide, int height = kSide);

  [[nodiscard]] const Rect& window() const { return window_; }
  [[nodiscard]] WideBits bitOf(Cell cell) const { return grid_.bitOf(cell); }
  [[nodiscard]] bool hasMoves(SmallPosition position) const;
  /// Does nothing outside the window.
  void put(SmallPosition& position, Cell cell, Content content) const;

  /// Nothing if the tree has more than `maxPositions` that were not met before.
  std::optional<Exploration> explore(SmallPosition position, int maxPositions);

  [[nodiscard]] std::vector<Cell> cellsOf(WideBits bits) const;
  [[nodiscard]] AtlasEntry entryOf(SmallPosition position, const Exploration& exploration) const;
  /// The entry set in the window, against the edges that it needs as far as it can be. Nothing if too large.
  [[nodiscard]] std::optional<SmallPosition> place(const AtlasEntry& entry) const;

 private:
  struct Hash {
    std::size_t operator()(const SmallPosition& position) const;
  };

  std::optional<Exploration> visit(SmallPosition position);
  [[nodiscard]] Sides edgesTouched(SmallPosition position) const;

  GameStore& store_;
  Rect window_;
  BitGrid<WideBits> grid_;
  std::array<WideBits, 4> rims_{};  // cells of each side that have a neighbour inward
  tsl::robin_map<SmallPosition, Exploration, Hash> known_;
  int allowance_ = 0;
};

}  // namespace konane
