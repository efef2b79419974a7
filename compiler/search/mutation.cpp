#include "compiler/search/mutation.hpp"

namespace konane {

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

}  // namespace konane
