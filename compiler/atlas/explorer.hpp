#pragma once

#include "compiler/atlas/atlas.hpp"
#include "compiler/solver/bitboard.hpp"

namespace konane {

using WideBits = __uint128_t;
using SmallPosition = Stones<WideBits>;

int countBits(WideBits bits);

/// What the whole game tree of a small position shows.
struct Exploration {
  WideBits reach = 0;       // These cells hold a stone at some time.
  WideBits blackReach = 0;  // These hold a black one at some time.
  GameId value{};
  Sides edges = 0;  // Some stone could jump off these sides if the board went on.
};

/// Plays out small positions in one window of at most 128 cells, and remembers them.
class Explorer {
 public:
  static constexpr int kSide = 11;

  explicit Explorer(GameStore& store, int width = kSide, int height = kSide);

  [[nodiscard]] const Rect& window() const { return window_; }
  [[nodiscard]] WideBits bitOf(Cell cell) const { return grid_.bitOf(cell); }
  [[nodiscard]] bool hasMoves(SmallPosition position) const;
  /// Changes one cell. A cell outside the window is ignored.
  void put(SmallPosition& position, Cell cell, Content content) const;

  /// Gives up if the tree has more than `maxPositions` positions that were not met before.
  std::optional<Exploration> explore(SmallPosition position, int maxPositions);

  [[nodiscard]] std::vector<Cell> cellsOf(WideBits bits) const;
  [[nodiscard]] AtlasEntry entryOf(SmallPosition position, const Exploration& exploration) const;
  /// Sets the entry in the window, against the edges that it needs. Gives nothing if it is too large.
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
  std::array<WideBits, 4> rims_{};  // These are the cells of each side that have a neighbour further in.
  tsl::robin_map<SmallPosition, Exploration, Hash> known_;
  int allowance_ = 0;
};

}  // namespace konane
