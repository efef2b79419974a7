// The evaluator plays out a pattern's whole tree, and remembers with each position the cells that its play
// has read. A position is known by its legal jumps, and by how it differs from the pattern. So after a
// change, only the positions that have read a changed cell are played again. Keys may collide, so nothing
// here is trusted: the solver verifies each board that comes of it.
#include "compiler/assembly/evaluator.hpp"

namespace konane {
namespace {

// A usual pattern has a few positions for each stone. One with more than this would be slow to work on.
constexpr int kNewPositionsPerStone = 15;

}  // namespace

void PatternEvaluator::updateJumps(Jumps& live, Jump played) {
  live.erase(std::remove_if(live.begin(), live.end(), [&](Jump old) { return !isLegal(cells_, old); }),
             live.end());
  for (const int step : kSteps) {
    // A new jump is by the stone that has landed, or over it, or onto a cell that it has emptied.
    for (const Square from :
         {played.to(), played.to() - step, played.over() - 2 * step, played.from - 2 * step}) {
      if (!isLegal(cells_, {from, step}) || std::ranges::count(live, Jump{from, step}) > 0) continue;
      if (live.size() == kMostJumps) positionsLeft_ = -1;
      if (positionsLeft_ >= 0) live.push_back({from, step});
    }
  }
}

template <typename Visit>
void PatternEvaluator::forEachStop(const Jumps& live, std::uint64_t key, Visit visit) {
  for (const Jump first : live) {
    const Content mover = cells_[first.from];
    const Content victim = opposite(mover);
    Jumps next = live;
    std::uint64_t nextKey = key;
    Jump jump = first;
    for (; positionsLeft_ >= 0 && isLegal(cells_, jump); jump.from = jump.to()) {
      cells_[jump.from] = cells_[jump.over()] = Content::Empty;
      cells_[jump.to()] = mover;
      nextKey ^= keyOf(jump.from, mover) ^ keyOf(jump.over(), victim) ^ keyOf(jump.to(), mover);
      updateJumps(next, jump);
      if (closedToPlay_[jump.to()]) positionsLeft_ = -1;
      if (positionsLeft_ >= 0) visit(jump, next, nextKey);
    }
    cells_[jump.from] = Content::Empty;
    for (Jump back = first; back != jump; back.from = back.to()) cells_[back.over()] = victim;
    cells_[first.from] = mover;
  }
}

void PatternEvaluator::playOut(const Jumps& live, std::uint64_t key, CachedValue& cached) {
  --positionsLeft_;
  ++work_;
  store_.budget().tick();
  boost::container::static_vector<std::pair<Player, GameId>, kMostOptions> options;
  std::uint64_t formKey = 0;
  forEachStop(live, key, [&](Jump last, const Jumps& next, std::uint64_t nextKey) {
    for (const Square square : {last.from, last.over(), last.to()}) cached.read |= inLineWith_[bitOf(square)];
    const std::pair option(ownerOf(cells_[last.to()]), valueOf(next, nextKey, last.to(), cached.read));
    if (options.size() == kMostOptions) positionsLeft_ = -1;
    if (positionsLeft_ < 0 || std::ranges::count(options, option) > 0) return;
    options.push_back(option);
    formKey += combineHash(static_cast<std::uint64_t>(option.second), option.first == Player::Left ? 0 : 1);
  });
  if (positionsLeft_ < 0) return;
  if (const auto known = forms_.find(formKey); known != forms_.end()) {
    cached.value = known->second;
    return;
  }
  Form form;
  for (const auto& [player, option] : options) form[player].push_back(option);
  cached.value = store_.make(std::move(form));
  forms_[formKey] = cached.value;
}

GameId PatternEvaluator::valueOf(const Jumps& live, std::uint64_t key, Square landing, Region& read) {
  reach_.include(cellOf(landing));
  if (live.empty()) return GameId::Zero;
  std::uint64_t whole = key;
  for (const Jump jump : live) whole += mixBits(combineHash(jump.from, jump.to()));
  const std::size_t slot = whole % keptCache_.size();
  const auto recalled = [&](const CachedValue& cached) {
    read |= cached.read;
    return cached.value;
  };
  if (keptCache_[slot].key == whole && (keptCache_[slot].read & changed_).none())
    return recalled(keptCache_[slot]);
  if (trialCache_[slot].key == whole + patternKey_) return recalled(trialCache_[slot]);

  CachedValue cached{whole, GameId::Zero, landing, {}};
  playOut(live, key, cached);
  if (positionsLeft_ < 0) return GameId::Zero;
  if ((cached.read & changed_).any()) {
    cached.key += patternKey_;
    return recalled(trialCache_[slot] = cached);
  }
  if (keptCache_[slot].key == 0) usedSlots_.push_back(slot);
  return recalled(keptCache_[slot] = cached);
}

const std::vector<Stop>* PatternEvaluator::valueStops(std::optional<Cell> only, int mostPositions) {
  ++work_;
  store_.budget().tick();
  positionsLeft_ = mostPositions;
  changed_.reset();
  for (const Change& change : changes_) changed_.set(bitOf(change.square));
  Jumps live;
  for (const int step : kSteps) {
    for (const Square from : {squareOf({}), squareOf({}) - step}) {
      if (isLegal(cells_, {from, step})) live.push_back({from, step});
    }
  }
  stops_.clear();
  forEachStop(live, 0, [&](Jump last, const Jumps& next, std::uint64_t key) {
    const Cell cell = cellOf(last.to());
    if (only && cell != *only) return;
    Region read;
    stops_.push_back(
        {ownerOf(cells_[last.to()]), cell, cell - cellOf(last.over()), valueOf(next, key, last.to(), read)});
  });
  return positionsLeft_ < 0 ? nullptr : &stops_;
}

const std::vector<Stop>* PatternEvaluator::stops(std::optional<Cell> only) {
  return valueStops(only, kNewPositionsPerStone * stones_);
}

std::pair<Rect, std::vector<Stop>> PatternEvaluator::playOutWhole() {
  // A position that is remembered would not show where its play goes.
  std::ranges::fill(keptCache_, CachedValue());
  std::ranges::fill(trialCache_, CachedValue());
  usedSlots_.clear();
  reach_ = {};
  valueStops(std::nullopt, INT_MAX);
  for (const PlacedStone& stone : pattern()) reach_.include(stone.cell);
  return {reach_, stops_};
}

}  // namespace konane
