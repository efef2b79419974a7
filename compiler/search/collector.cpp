// A search meets far more positions than are worth keeping. The collector remembers the fewest stones known
// for each value, so that most positions are dismissed by one comparison.
#include "compiler/search/collector.hpp"

namespace konane {
namespace {

// A value born later than this is too intricate for anyone to ask for, unless it has a name or a tiny board.
constexpr int kLastDay = 6;
// The four slots before this one are for boards.
constexpr int kEndingSlot = 4;

}  // namespace

std::optional<AtlasEntry> asEnding(const Explorer& explorer, SmallPosition position,
                                   const Exploration& exploration) {
  if (exploration.edges != 0) return std::nullopt;
  for (WideBits stones = position.own; stones != 0; stones &= stones - 1) {
    const WideBits arrival = stones & -stones;
    if (explorer.hasMoves({position.own ^ arrival, position.enemy})) continue;
    if (auto ending =
            turnedIntoEnding(explorer.reachedCells(position, exploration), explorer.cellsOf(arrival)[0]))
      return ending;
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
  const int stones = countBits(position.own | position.enemy);
  if (birthday > kLastDay && !named && stones > known_.history.exhaustedStones) return;
  const bool edgeFree = exploration.edges == 0;
  const bool checkerboard = explorer.isCheckerboard(position);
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
  if (auto ending = asEnding(explorer, position, exploration)) {
    sizes[kEndingSlot] = stones;
    found_.offer(store_, value, std::move(*ending));
  }
}

}  // namespace konane
