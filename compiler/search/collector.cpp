// A search meets far more positions than are worth keeping. The collector remembers the fewest stones known
// for each value, so that most positions are dismissed by one comparison.
#include "compiler/search/collector.hpp"

namespace konane {
namespace {

// A value born later than this is too intricate for anyone to ask for, unless it has a name or a tiny board.
constexpr int kLastDay = 6;
// A value that is so much older than the goal is not on the way to it.
constexpr int kDaysPastGoal = 2;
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

void keepIfBetter(std::optional<AtlasEntry>& best, const AtlasEntry& entry, const Aim& aim) {
  std::optional<AtlasEntry> suited = aim.suited(entry);
  if (suited && (!best || isSmaller(suited->board, best->board))) best = std::move(suited);
}

Collector::Collector(GameStore& store, const Atlas& known, const std::optional<Aim>& aim)
    : store_(store), known_(known), aim_(aim) {
  if (!aim) return;
  compass_.emplace(store, aim->goal);
  for (const auto& [value, entry] : nearestEntries(store, known, aim->goal, {aim->needs}, 1))
    nearest_ = compass_->distanceOf(value);
}

void Collector::offer(GameId value, AtlasEntry entry) {
  if (aim_ && value == aim_->goal) keepIfBetter(found_.best, entry, *aim_);
  found_.entries.offer(store_, value, std::move(entry));
}

bool Collector::isWanted(GameId value, int stones, BoardNeeds met) {
  const std::int64_t birthday = store_.birthday(value);
  if (!aim_ || !compass_)
    return birthday <= kLastDay || store_.numberUpStar(value) != nullptr ||
           stones <= known_.history.exhaustedStones();
  if (birthday <= kCompleteDay || value == aim_->goal) return true;
  if ((aim_->needs.edgeFree && !met.edgeFree) || (aim_->needs.checkerboard && !met.checkerboard) ||
      birthday > store_.birthday(aim_->goal) + kDaysPastGoal)
    return false;
  const int away = compass_->distanceOf(value);
  nearest_ = std::min(nearest_, away);
  return away <= nearest_;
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
  const bool edgeFree = exploration.edges == 0;
  const bool checkerboard = explorer.isCheckerboard(position);
  if (!isWanted(value, stones, {edgeFree, checkerboard})) return;
  // A board that fits the box may be wanted, though the atlas has a smaller one.
  bool improves = aim_ && value == aim_->goal && (!found_.best || stones <= found_.best->board.stoneCount());
  Sizes& sizes = sizesOf(value);
  for (int slot = 0; slot < kEndingSlot; ++slot) {
    if (((slot & 1) != 0 && !edgeFree) || ((slot & 2) != 0 && !checkerboard)) continue;
    // Among the smallest boards, a tie in stones is worth breaking by cells.
    improves = improves || stones < sizes[slot] || (stones == sizes[slot] && birthday < kCompleteDay);
    sizes[slot] = std::min(sizes[slot], stones);
  }
  if (improves) offer(value, explorer.entryOf(position, exploration));

  if (!edgeFree || (birthday > kCompleteDay && !named) || store_.isInteger(value) ||
      stones >= sizes[kEndingSlot])
    return;
  if (auto ending = asEnding(explorer, position, exploration)) {
    sizes[kEndingSlot] = stones;
    found_.entries.offer(store_, value, std::move(*ending));
  }
}

}  // namespace konane
