// A search meets far more positions than are worth keeping. The collector remembers the fewest stones known
// for each value, so that most positions are dismissed by one comparison.
//
// A position can also serve as the ending of a lane. For that it must have no move until the arriving stone
// is in place, and its play must stay clear of the lane and of the band beside it. Then the construction
// around it sees exactly the position's value once the stone has arrived, and nothing before.
#include "compiler/atlas/collector.hpp"

namespace konane {
namespace {

// A value born later than this is too intricate for anyone to ask for, unless it has a name.
constexpr int kLastDay = 6;
// The four slots before this one are for boards.
constexpr int kEndingSlot = 4;

/// Says whether the cell is on or beside the lane and its band, which lie behind (0, 0).
bool isInTheWay(Cell cell) {
  return (cell.y == -1 && cell.x >= -1 && cell.x <= 2) || (cell.y <= -2 && cell.x >= -2 && cell.x <= 5);
}

bool isCheckerboard(const Explorer& explorer, SmallPosition position) {
  WideBits dark = 0;
  for (const Cell cell : explorer.cellsOf(position.own | position.enemy)) {
    if ((cell.x + cell.y) % 2 == 0) dark |= explorer.bitOf(cell);
  }
  return dark == position.own || dark == position.enemy;
}

}  // namespace

std::optional<AtlasEntry> asEnding(const Explorer& explorer, SmallPosition position,
                                   const Exploration& exploration, Cell arrival) {
  if (exploration.edges != 0 || explorer.hasMoves({position.own ^ explorer.bitOf(arrival), position.enemy}))
    return std::nullopt;
  const std::vector<Cell> reach = explorer.cellsOf(exploration.reach);
  for (const Frame& symmetry : kSymmetries) {
    const auto inLane = [&](Cell cell) { return symmetry(cell - arrival); };
    if (std::ranges::any_of(reach, isInTheWay, inLane)) continue;
    // The band's cap on (1, -1) would capture a black stone on (1, 0).
    if (std::ranges::count(explorer.cellsOf(exploration.blackReach), kEast, inLane) > 0) continue;
    Rect box;
    for (const Cell cell : reach) box.include(inLane(cell));
    AtlasEntry entry{Board(box.width(), box.height()), 0, Cell{} - box.low};
    for (const Cell cell : explorer.cellsOf(position.own))
      entry.board.set(inLane(cell) - box.low, Content::Black);
    for (const Cell cell : explorer.cellsOf(position.enemy))
      entry.board.set(inLane(cell) - box.low, Content::White);
    const bool runsOn = entry.board.at(*entry.arrival + kNorth) == Content::White &&
                        !isStone(entry.board.at(*entry.arrival + 2 * kNorth));
    if (!runsOn) return entry;
  }
  return std::nullopt;
}

Collector::Sizes& Collector::sizesOf(GameId game) {
  const auto [place, isNew] = sizes_.try_emplace(game);
  Sizes& sizes = place.value();
  if (isNew) {
    for (int slot = 0; slot < kEndingSlot; ++slot)
      sizes[slot] = known_.stonesFor(store_, game, {(slot & 1) != 0, (slot & 2) != 0});
    const AtlasEntry* ending = known_.findEnding(store_, game);
    sizes[kEndingSlot] = ending == nullptr ? INT_MAX : ending->board.stoneCount();
  }
  return sizes;
}

void Collector::consider(const Explorer& explorer, SmallPosition position, const Exploration& exploration) {
  const GameId value = exploration.value;
  const std::int64_t birthday = store_.birthday(value);
  const bool named = store_.numberUpStar(value) != nullptr;
  if (birthday > kLastDay && !named) return;
  const int stones = countBits(position.own | position.enemy);
  const bool edgeFree = exploration.edges == 0;
  const bool checkerboard = isCheckerboard(explorer, position);
  bool improves = false;
  Sizes& sizes = sizesOf(value);
  for (int slot = 0; slot < kEndingSlot; ++slot) {
    if (((slot & 1) != 0 && !edgeFree) || ((slot & 2) != 0 && !checkerboard)) continue;
    // Among the smallest boards, a tie in stones is worth breaking by cells.
    improves = improves || stones < sizes[slot] || (stones == sizes[slot] && birthday < kCompleteDay);
    sizes[slot] = std::min(sizes[slot], stones);
  }
  if (improves) found_.offer(store_, value, explorer.entryOf(position, exploration));

  if (!edgeFree || (birthday > kCompleteDay && !named) || store_.isInteger(value) ||
      stones >= sizes[kEndingSlot])
    return;
  for (const Cell arrival : explorer.cellsOf(position.own)) {
    if (auto ending = asEnding(explorer, position, exploration, arrival)) {
      sizes[kEndingSlot] = stones;
      found_.offer(store_, value, std::move(*ending));
      return;
    }
  }
}

}  // namespace konane
