#pragma once

#include "compiler/atlas/atlas.hpp"
#include "compiler/atlas/ending.hpp"
#include "compiler/solver/bitboard.hpp"

namespace konane {

using SmallPosition = Stones<WideBits>;

Content contentOf(SmallPosition position, WideBits cell);

/// What the whole game tree of a small position shows.
struct Exploration {
  SmallPosition visited;  // These cells hold a stone of that colour at some time.
  GameId value{};
  Sides edges = 0;  // Some stone could jump off these sides if the board went on.

  [[nodiscard]] WideBits reach() const { return visited.own | visited.enemy; }
};

/// Plays out small positions in one window of at most 128 cells, and remembers them.
class Explorer {
 public:
  static constexpr int kSide = 11;  // This is the largest square that fits.
  static constexpr int kMostCells = 128;

  explicit Explorer(GameStore& store, int width = kSide, int height = kSide);

  [[nodiscard]] const Rect& window() const { return window_; }
  [[nodiscard]] WideBits bitOf(Cell cell) const { return grid_.bitOf(cell); }
  [[nodiscard]] bool hasMoves(SmallPosition position) const;
  [[nodiscard]] bool isCheckerboard(SmallPosition position) const;
  /// These are the cells on which x + y is even.
  [[nodiscard]] WideBits darkCells() const { return dark_; }
  /// Gives the cells that are beside any of these.
  [[nodiscard]] WideBits neighbours(WideBits cells) const;
  /// Changes one cell. A cell outside the window is ignored.
  void put(SmallPosition& position, Cell cell, Content content) const;

  /// Gives up if the tree has more than `maxPositions` positions that were not met before.
  std::optional<Exploration> explore(SmallPosition position, int maxPositions);

  [[nodiscard]] std::vector<Cell> cellsOf(WideBits bits) const;
  [[nodiscard]] std::vector<ReachedCell> reachedCells(SmallPosition position,
                                                      const Exploration& exploration) const;
  /// Gives the whole window as a board.
  [[nodiscard]] Board boardOf(SmallPosition position) const;
  /// Gives the smallest board that holds the position's play.
  [[nodiscard]] AtlasEntry entryOf(SmallPosition position, const Exploration& exploration) const;
  /// Sets the entry in the window, against the edges that it needs. Gives nothing if it is too large.
  [[nodiscard]] std::optional<SmallPosition> place(const AtlasEntry& entry) const;

 private:
  struct Memory {
    SmallPosition position;
    Exploration exploration;
  };

  Memory& memoryOf(SmallPosition position);
  std::optional<Exploration> visit(SmallPosition position);
  [[nodiscard]] Sides edgesTouched(SmallPosition position) const;

  GameStore& store_;
  Rect window_;
  BitGrid<WideBits> grid_;
  std::array<WideBits, 4> rims_{};  // These are the cells of each side that have a neighbour further in.
  WideBits dark_ = 0;
  std::array<WideBits, 4> inner_{};  // These cells have a neighbour on that side.
  std::vector<Memory> known_;        // Each position has one place here, and takes it from any other.
  std::size_t visits_ = 0;
  int allowance_ = 0;
};

}  // namespace konane
