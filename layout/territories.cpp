// Each stone, and each cell on the way to an option, is first held by the innermost territory that it is laid
// out for, or by the outside. Short gaps between two cells of one holder are closed next, which keeps each
// gadget whole. Then each territory closes its longer gaps, from the innermost outward, and passes its cells
// to the territory around it.
#include "layout/territories.hpp"

namespace konane {
namespace {

constexpr int kFree = -2;
constexpr int kOutside = -1;
// No gadget has a longer gap than this in one of its lines.
constexpr int kShortGap = 3;

class Holders {
 public:
  Holders(const Rect& board, Budget& budget) : board_(board), budget_(budget) {
    budget.require(board.area() * sizeof(int));
    holders_.assign(board.area(), kFree);
  }

  int& at(Cell cell) { return holders_[static_cast<std::size_t>(cell.y) * board_.width() + cell.x]; }

  /// Gives each free stretch of a row or a column to the holder of both its ends, if `mayClose` agrees.
  template <typename MayClose>
  void closeGaps(const Rect& area, MayClose mayClose) {
    budget_.tick(area.area());
    for (int y = area.low.y; y <= area.high.y; ++y) closeLine({area.low.x, y}, kEast, area.width(), mayClose);
    for (int x = area.low.x; x <= area.high.x; ++x)
      closeLine({x, area.low.y}, kNorth, area.height(), mayClose);
  }

  std::vector<Cell> cellsOf(int holder, const Rect& area) {
    std::vector<Cell> cells;
    area.forEach([&](Cell cell) {
      if (at(cell) == holder) cells.push_back(cell);
    });
    return cells;
  }

  /// Adds the free cells around the holder's.
  void widen(int holder, const Rect& area) {
    for (const Cell held : cellsOf(holder, area)) {
      Rect{held, held}.grown(1).intersection(board_).forEach([&](Cell cell) {
        if (at(cell) == kFree) at(cell) = holder;
      });
    }
  }

 private:
  template <typename MayClose>
  void closeLine(Cell start, Cell step, int length, MayClose mayClose) {
    for (int last = -1, next = 0; next < length; ++next) {
      const int holder = at(start + next * step);
      if (holder == kFree) continue;
      if (last >= 0 && at(start + last * step) == holder && mayClose(holder, next - last - 1)) {
        while (++last < next) at(start + last * step) = holder;
      }
      last = next;
    }
  }

  Rect board_;
  Budget& budget_;
  std::vector<int> holders_;
};

}  // namespace

std::vector<std::vector<Cell>> territoriesOf(const Construction& layout, const std::vector<int>& subgames,
                                             Budget& budget) {
  if (subgames.empty()) return {};
  const bool isCrossbar = layout.kind == Construction::Kind::Crossbar;
  const std::vector<int> firsts = firstVisits(layout.subgames);
  std::vector<int> territoryOf(layout.subgames.size(), kOutside);
  for (int index = 0; index < std::ssize(subgames); ++index) territoryOf[subgames[index]] = index;
  const auto around = [&](int subgame) {
    return isCrossbar ? kOutside : territoryOf[layout.subgames[subgame].parent];
  };
  for (int index = 1; index < std::ssize(layout.subgames); ++index) {
    if (territoryOf[index] == kOutside) territoryOf[index] = around(index);
  }

  const Rect board = boundsOf(layout.board);
  Holders holders(board, budget);
  std::vector<Rect> bounds(subgames.size());
  const auto hold = [&](Cell cell, int holder) {
    holders.at(cell) = holder;
    if (holder != kOutside) bounds[holder].include(cell);
  };
  for (int index = 1; index < std::ssize(layout.subgames); ++index) {
    for (const Move run : layout.subgames[index].exchange)
      Rect::spanning(run.from, run.to).forEach([&](Cell cell) { hold(cell, around(index)); });
    budget.tick();
  }
  for (int index = 1; index < std::ssize(layout.subgames); ++index) {
    if (firsts[index] == index) hold(layout.subgames[index].focalPoint, territoryOf[index]);
  }
  for (const Spot& stone : layout.stones) {
    hold(stone.cell, stone.isShared() ? kOutside : territoryOf[stone.subgame]);
  }
  holders.closeGaps(
      board, [&](int holder, int gap) { return gap <= kShortGap && !(isCrossbar && holder == kOutside); });

  std::vector<std::vector<Cell>> territories(subgames.size());
  std::vector<bool> holdsOthers(subgames.size());
  for (int index = static_cast<int>(subgames.size()) - 1; index >= 0; --index) {
    // A margin keeps an outline apart from those within it.
    if (holdsOthers[index]) holders.widen(index, bounds[index]);
    const Rect area = bounds[index].grown(1).intersection(board);
    for (int round = 0; round < 2; ++round)
      holders.closeGaps(area, [&](int holder, int /*gap*/) { return holder == index; });
    territories[index] = holders.cellsOf(index, area);
    const int outer = around(subgames[index]);
    if (outer == kOutside) continue;
    holdsOthers[outer] = true;
    for (const Cell cell : territories[index]) hold(cell, outer);
  }
  return territories;
}

}  // namespace konane
