// The searches for small boards are random walks by simulated annealing. A walk changes a few stones, solves
// the result, and moves there if it is nearer to the wanted value, or now and then even if it is not. A walk
// only proposes boards: each value is computed from the whole game tree, so a poor walk loses time and
// nothing else.
#include "compiler/search/annealing.hpp"

namespace konane {
namespace {

// A walk accepts each point of added cost one time in this many.
constexpr int kUphillOdds = 3;

}  // namespace

int stonesKnown(const Atlas& atlas, GameStore& store, GameId game, Quest quest) {
  if (!quest.isEnding) return atlas.stonesFor(store, game, quest.needs);
  const AtlasEntry* ending = atlas.findEnding(store, game);
  return ending == nullptr ? INT_MAX : ending->board.stoneCount();
}

SmallPosition beforeJump(const Explorer& explorer, SmallPosition after, Cell landing, Cell back,
                         Content colour) {
  explorer.put(after, landing, Content::Empty);
  explorer.put(after, landing + back, opposite(colour));
  explorer.put(after, landing + 2 * back, colour);
  return after;
}

void mutate(const Explorer& explorer, Random& random, SmallPosition& position, WideBits reach) {
  const std::vector<Cell> stones = explorer.cellsOf(position.own | position.enemy);
  const Cell stone = stones.empty() ? Cell{explorer.window().width() / 2, explorer.window().height() / 2}
                                    : stones[random.below(stones.size())];
  const Content colour = (position.own & explorer.bitOf(stone)) != 0 ? Content::Black : Content::White;
  const Content any = random.below(2) == 0 ? Content::Black : Content::White;
  const Cell step = kDirections[random.below(4)];
  Cell near = stone + step;
  for (int more = random.below(3); more > 0; --more) near = near + kDirections[random.below(4)];
  if (reach != 0 && random.below(2) == 0) {
    // Only a stone on or beside the play can change it.
    const std::vector<Cell> zone = explorer.cellsOf(reach | explorer.neighbours(reach));
    if (random.below(3) == 0) explorer.put(position, stone, Content::Empty);
    return explorer.put(position, zone[random.below(zone.size())], any);
  }
  switch (random.below(8)) {
    case 0:
    case 1: explorer.put(position, stone, Content::Empty); break;
    case 2:
    case 3: explorer.put(position, near, any); break;
    case 4:
      explorer.put(position, stone, Content::Empty);
      explorer.put(position, near, any);
      break;
    case 5:  // This adds a pair in line, of which one blocks a jump over the other.
      explorer.put(position, near, any);
      explorer.put(position, near + step, any);
      break;
    case 6: position = beforeJump(explorer, position, stone, step, colour); break;
    default: explorer.put(position, stone, opposite(colour));
  }
}

SmallPosition symmetrized(const Explorer& explorer, SmallPosition after, SmallPosition before,
                          const Frame& mirror) {
  for (const Cell cell : explorer.cellsOf((after.own ^ before.own) | (after.enemy ^ before.enemy))) {
    explorer.put(after, mirror(cell), opposite(contentOf(after, explorer.bitOf(cell))));
    if (mirror(cell) == cell || !explorer.window().contains(mirror(cell)))
      explorer.put(after, cell, Content::Empty);
  }
  return after;
}

std::vector<SmallPosition> childrenOf(Explorer& explorer, Random& random, SmallPosition parent,
                                      const Breeding& breeding) {
  std::vector<SmallPosition> children;
  const auto explored = explorer.explore(parent, breeding.maxPositions);
  for (int count = 0; explored && count < kChildrenPerParent; ++count) {
    SmallPosition child = parent;
    for (int changes = 1 + random.below(2); changes > 0; --changes)
      mutate(explorer, random, child, explored->reach());
    if (breeding.mirror) child = symmetrized(explorer, child, parent, *breeding.mirror);
    if (breeding.checkerboard) child = recoloured(child, blackCellsOf(explorer, parent));
    if (child != parent) children.push_back(child);
  }
  return children;
}

void HeldBoard::meet(SmallPosition other) {
  constexpr int kSpareStones = 2;
  const int stones = countBits(other.own | other.enemy);
  ++meetings;
  fewestStones = std::min(fewestStones, stones);
  if (stones <= fewestStones + kSpareStones) position = other;
}

bool acceptsUphill(Random& random, int rise) {
  for (; rise > 0; --rise) {
    if (random.below(kUphillOdds) != 0) return false;
  }
  return true;
}

}  // namespace konane
