// A stone that is captured on the way to an option belongs to that option's parent. Each other stone takes
// the owner of the nearest such stone, by a path through stones that keeps to the owner's region. The stones
// of one gadget are near each other, and a gadget reaches across an empty cell only along a line.
#include "layout/owners.hpp"

#include <queue>

#include "layout/board/cell_map.hpp"

namespace konane {
namespace {

constexpr int kReach = 3;

int distanceBetween(const Spot& a, const Spot& b) {
  const int across = std::abs(a.cell.x - b.cell.x);
  const int along = std::abs(a.cell.y - b.cell.y);
  const int length = across + along;
  return (across == 0 || along == 0 ? length : 3 * length) * (a.gadget == b.gadget ? 1 : 8);
}

struct Offer {
  int distance = 0;
  int owner = 0;
  std::size_t stone = 0;

  auto operator<=>(const Offer&) const = default;
};

}  // namespace

std::vector<int> guessOwners(const Construction& layout, Budget& budget) {
  const std::vector<Subgame>& subgames = layout.subgames;
  const std::vector<int> firsts = firstVisits(subgames);
  CellMap<std::size_t> stoneAt;
  for (std::size_t index = 0; index < layout.stones.size(); ++index)
    stoneAt[layout.stones[index].cell] = index;

  std::priority_queue<Offer, std::vector<Offer>, std::greater<>> offers;
  const auto offer = [&](Cell cell, int distance, int owner) {
    if (const auto found = stoneAt.find(cell); found != stoneAt.end())
      offers.push({distance, owner, found->second});
  };
  const auto is = [&](Cell cell, Gadget gadget) {
    return stoneAt.contains(cell) && layout.stones[stoneAt.at(cell)].gadget == gadget;
  };
  for (int index = 1; index < std::ssize(subgames); ++index) {
    budget.tick();
    const Subgame& subgame = subgames[index];
    for (const Move run : subgame.exchange) {
      if (!isStraight(run)) continue;
      for (Cell cell = run.from; cell != run.to; cell = cell + 2 * stepOf(run))
        offer(cell + stepOf(run), 0, subgame.parent);
    }
    // The guard of a focal point stands two cells to its side, and may be nearer to the lane that leads
    // there.
    const Cell ahead = subgame.exchange.empty() ? Cell{} : stepOf(subgame.exchange.back());
    for (const int side : {-2, 2}) {
      for (const int along : {-1, 2}) {
        const Cell cell = subgame.focalPoint + side * Cell{ahead.y, ahead.x} + along * ahead;
        if (is(cell, Gadget::Guard) && subgame.region.contains(cell)) offer(cell, 1, index);
      }
    }
    // No exchange runs through an ending, so the stones around its focal point are claimed too.
    Rect{subgame.focalPoint, subgame.focalPoint}
        .grown(2)
        .intersection(subgame.region)
        .forEach([&](Cell cell) {
          if (is(cell, Gadget::Ending))
            offer(cell, distanceBetween({subgame.focalPoint}, {cell}), firsts[index]);
        });
  }

  std::vector<int> owners(layout.stones.size(), kNoSubgame);
  while (!offers.empty()) {
    budget.tick();
    const Offer best = offers.top();
    offers.pop();
    if (owners[best.stone] != kNoSubgame) continue;
    owners[best.stone] = best.owner;
    const Spot& stone = layout.stones[best.stone];
    Rect{stone.cell, stone.cell}
        .grown(kReach)
        .intersection(subgames[best.owner].region)
        .forEach([&](Cell cell) {
          const auto found = stoneAt.find(cell);
          if (found == stoneAt.end() || owners[found->second] != kNoSubgame) return;
          offer(cell, best.distance + distanceBetween(stone, layout.stones[found->second]), best.owner);
        });
  }
  std::ranges::replace(owners, kNoSubgame, 0);
  return owners;
}

}  // namespace konane
