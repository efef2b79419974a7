// A search meets far more positions than are worth keeping. The collector caches the fewest stones known for
// each value, so that most positions are dismissed by one comparison.
#include "compiler/search/collector.hpp"

#include "compiler/notation/printer.hpp"

namespace konane {
namespace {

// People ask for values that are short to write. About 5,000 later values have no more characters and stones
// than this together, and they take half a megabyte.
constexpr int kMostCharactersAndStones = 20;
// A value that is more than so many days older than the goal is not on the way to it.
constexpr int kDaysPastGoal = 2;

/// Turns an edge-free position into the ending of a lane, if one of its black stones can be the one that
/// completes it.
std::optional<AtlasEntry> endingOf(const Explorer& explorer, SmallPosition position,
                                   const Exploration& exploration) {
  for (WideBits stones = position.own; stones != 0; stones &= stones - 1) {
    const WideBits arrival = stones & -stones;
    if (explorer.hasMoves({position.own ^ arrival, position.enemy})) continue;
    if (auto ending =
            turnedIntoEnding(explorer.reachedCells(position, exploration), explorer.cellsOf(arrival)[0]))
      return ending;
  }
  return std::nullopt;
}

}  // namespace

Collector::Collector(GameStore& store, const Atlas& known, const std::optional<Target>& target,
                     const GameIds& similar, Finds& finds)
    : store_(store),
      known_(known),
      target_(target),
      finds_(finds),
      distance_(store, target ? target->goal : GameId::Zero) {
  for (const GameId value : similar) nearest_ = std::min(nearest_, distance_.of(value));
}

void Collector::offer(GameId value, AtlasEntry entry) {
  if (target_ && value == target_->goal) target_->keepIfBetter(finds_.best, entry);
  finds_.entries.offer(store_, value, std::move(entry));
}

bool Collector::isWanted(GameId value, int stones, BoardNeeds met) {
  const std::int64_t birthday = store_.birthday(value);
  if (wantsAll_ || birthday <= kCompleteDay) return true;
  if (!target_) {
    return store_.numberUpStar(value) != nullptr ||
           (stones < kMostCharactersAndStones &&
            shortTextOf(store_, value, kMostCharactersAndStones - stones));
  }
  if (value == target_->goal) return true;
  if (!met.includes(target_->needs) || birthday > store_.birthday(target_->goal) + kDaysPastGoal)
    return false;
  nearest_ = std::min(nearest_, distance_.of(value));
  return distance_.of(value) <= nearest_;
}

Collector::Sizes& Collector::sizesOf(GameId game) {
  if (!sizes_.contains(game)) {
    Sizes sizes{};
    std::ranges::transform(kEntryKinds, sizes.begin(),
                           [&](EntryKind kind) { return known_.fewestStones(store_, game, kind); });
    sizes_[game] = sizes;
  }
  return sizes_[game];
}

void Collector::consider(const Explorer& explorer, SmallPosition position, const Exploration& exploration) {
  const GameId value = exploration.value;
  const std::int64_t birthday = store_.birthday(value);
  const int stones = position.count();
  const BoardNeeds met{exploration.edges == 0, explorer.isCheckerboard(position)};
  if (!isWanted(value, stones, met)) return;
  // A board that fits the box may be wanted, though the atlas has a smaller one.
  bool improves =
      target_ && value == target_->goal && (!finds_.best || stones <= finds_.best->board.stoneCount());
  Sizes& sizes = sizesOf(value);
  for (std::size_t kind = 0; kind < kEntryKinds.size(); ++kind) {
    if (kEntryKinds[kind].isEnding || !met.includes(kEntryKinds[kind].needs)) continue;
    // Among the smallest boards, a tie in stones is worth breaking by cells.
    improves = improves || stones < sizes[kind] || (stones == sizes[kind] && birthday < kCompleteDay);
    sizes[kind] = std::min(sizes[kind], stones);
  }
  if (improves) offer(value, explorer.entryOf(position, exploration));

  int& stonesOfEnding = sizes.back();
  const bool isCommon = birthday <= kCompleteDay || store_.numberUpStar(value) != nullptr;
  if (!met.edgeFree || !isCommon || store_.isInteger(value) || stones >= stonesOfEnding) return;
  if (auto ending = endingOf(explorer, position, exploration)) {
    stonesOfEnding = stones;
    finds_.entries.offer(store_, value, std::move(*ending));
  }
}

}  // namespace konane
