// This search is what lets a board be called minimal. It leaves out a board only if it meets one with the
// same game tree, mirrored or negated, and no more stones.
//
// Say that a board B has been met, and that C is B with more stones. Their trees can differ only if a new
// stone is on a cell that B's play reaches, or beside one that the other colour reaches, or if two new stones
// of unlike colours stand side by side. So boards grow from nothing by such a stone, or else by such a pair.
// Each branch rules out the stones that its elder sisters added, so few boards are met twice. The first pair
// is the board's earliest, and is taken in only one of its mirror images and colourings.
#include "compiler/search/enumeration.hpp"

namespace konane {
namespace {

// The boards that grow from one first pair are dealt out into so many slices, at this depth.
constexpr int kSlicesPerRoot = 8;
constexpr int kDealingDepth = 2;

}  // namespace

Enumeration::Enumeration(GameStore& store, const BoardClass& boards)
    : boards_(boards), explorer_(store, boards.width, boards.height) {
  const Rect& window = explorer_.window();
  window.forEach([&](Cell cell) {
    for (const Cell step : {kEast, kNorth}) {
      if (!window.contains(cell + step)) continue;
      int orbit = INT_MAX;
      for (const Frame& symmetry : kSymmetries) {
        if (symmetry(window).width() != window.width()) continue;
        // The sum of a domino's two cells identifies it, whichever way round the symmetry turns it.
        const Cell middle = symmetry(cell) + symmetry(cell + step) - 2 * symmetry(window).low;
        orbit = std::min(orbit, 2 * middle.y * window.width() + middle.x);
      }
      dominoes_.push_back({orbit, explorer_.bitOf(cell), explorer_.bitOf(cell + step)});
    }
  });
  std::ranges::stable_sort(dominoes_, {}, &Domino::orbit);
  for (std::size_t index = 0; index < dominoes_.size() && boards.stones >= 2; ++index) {
    if (index == 0 || dominoes_[index].orbit != dominoes_[index - 1].orbit) roots_.push_back(index);
  }
}

int Enumeration::sliceCount() const { return 1 + kSlicesPerRoot * static_cast<int>(roots_.size()); }

void Enumeration::visitSlice(int slice, const Visitor& visit) {
  if (slice == 0) return visit(explorer_, {}, {});
  const std::size_t root = roots_[(slice - 1) / kSlicesPerRoot];
  visit_ = &visit;
  branchesDealt_ = slice % kSlicesPerRoot;
  earlier_ = {};
  for (const Domino& domino : std::span(dominoes_).first(root))
    earlier_[domino.second == domino.first << 1 ? 0 : 1] |= domino.first;
  const SmallPosition pair{dominoes_[root].first, dominoes_[root].second};
  const WideBits blackCells =
      (pair.own & explorer_.darkCells()) != 0 ? explorer_.darkCells() : ~explorer_.darkCells();
  grow(pair, boards_.checkerboard ? SmallPosition{~blackCells, blackCells} : SmallPosition{}, root + 1, 0);
}

bool Enumeration::hasEarlierPair(SmallPosition position) const {
  const auto startsPair = [&](WideBits cells, int shift) {
    return cells != 0 && (cells & ((position.own & position.enemy >> shift) |
                                   (position.enemy & position.own >> shift))) != 0;
  };
  return startsPair(earlier_[0], 1) || startsPair(earlier_[1], boards_.width);
}

void Enumeration::grow(SmallPosition position, SmallPosition ruledOut, std::size_t firstDomino, int depth) {
  if (hasEarlierPair(position)) return;
  if (depth == kDealingDepth && ++branchesDealt_ % kSlicesPerRoot != 0) return;
  const Exploration exploration = explorer_.explore(position, INT_MAX).value();
  (*visit_)(explorer_, position, exploration);
  const WideBits stones = position.own | position.enemy;
  const int room = boards_.stones - countBits(stones);
  if (room < 1) return;
  ruledOut = {ruledOut.own | stones, ruledOut.enemy | stones};
  for (const auto& [colour, other] : {std::pair(&SmallPosition::own, &SmallPosition::enemy),
                                      {&SmallPosition::enemy, &SmallPosition::own}}) {
    WideBits cells =
        (exploration.reach() | explorer_.neighbours(exploration.visited.*other)) & ~(ruledOut.*colour);
    for (; cells != 0; cells &= cells - 1) {
      SmallPosition next = position;
      next.*colour |= cells & -cells;
      grow(next, ruledOut, firstDomino, depth + 1);
      ruledOut.*colour |= cells & -cells;
    }
  }
  for (std::size_t index = firstDomino; index < dominoes_.size() && room >= 2; ++index) {
    const SmallPosition pair{dominoes_[index].first, dominoes_[index].second};
    for (const SmallPosition added : {pair, pair.swapped()}) {
      if ((added.own & ruledOut.own) == 0 && (added.enemy & ruledOut.enemy) == 0)
        grow({position.own | added.own, position.enemy | added.enemy}, ruledOut, index + 1, depth + 1);
    }
  }
}

}  // namespace konane
