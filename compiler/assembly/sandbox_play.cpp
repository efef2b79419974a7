// The sandbox plays out a pattern's whole tree, and remembers with each position the cells that its play has
// read. A position is known by its legal jumps, and by how it differs from the pattern. So after a change,
// only the positions that have read a changed cell are played again. Keys may collide, so nothing here is
// trusted: the solver verifies each board that comes of it.
#include "compiler/assembly/sandbox.hpp"

namespace konane {
namespace {

// A change that brings more new positions than this would make the pattern slow to work on.
constexpr int kNewPositionsPerStone = 15;

}  // namespace

void Sandbox::updateJumps(Jumps& live, Jump played) {
  live.erase(std::remove_if(live.begin(), live.end(), [&](Jump old) { return !isLegal(cells_, old); }),
             live.end());
  for (const int step : kSteps) {
    // A new jump is by the stone that has landed, or over it, or onto a cell that it has emptied.
    for (const Square from :
         {played.to(), played.to() - step, played.over() - 2 * step, played.from - 2 * step}) {
      if (!isLegal(cells_, {from, step}) || std::ranges::count(live, Jump{from, step}) > 0) continue;
      if (live.size() == kMostJumps) allowance_ = -1;
      if (allowance_ >= 0) live.push_back({from, step});
    }
  }
}

template <typename Visit>
void Sandbox::forEachStop(const Jumps& live, std::uint64_t key, Visit visit) {
  for (const Jump first : live) {
    const Content mover = cells_[first.from];
    const Content victim = opposite(mover);
    Jumps next = live;
    std::uint64_t nextKey = key;
    Jump jump = first;
    for (; allowance_ >= 0 && isLegal(cells_, jump); jump.from = jump.to()) {
      cells_[jump.from] = cells_[jump.over()] = Content::Empty;
      cells_[jump.to()] = mover;
      nextKey ^= keyOf(jump.from, mover) ^ keyOf(jump.over(), victim) ^ keyOf(jump.to(), mover);
      updateJumps(next, jump);
      if (closedToPlay_[jump.to()]) allowance_ = -1;
      if (allowance_ >= 0) visit(jump, next, nextKey);
    }
    cells_[jump.from] = Content::Empty;
    for (Jump back = first; back != jump; back.from = back.to()) cells_[back.over()] = victim;
    cells_[first.from] = mover;
  }
}

void Sandbox::playOut(const Jumps& live, std::uint64_t key, Memory& memory) {
  --allowance_;
  ++work_;
  store_.budget().tick();
  boost::container::static_vector<std::pair<Player, GameId>, kMostOptions> options;
  std::uint64_t formKey = 0;
  forEachStop(live, key, [&](Jump last, const Jumps& next, std::uint64_t nextKey) {
    for (const Square square : {last.from, last.over(), last.to()}) memory.read |= sights_[bitOf(square)];
    const std::pair option(ownerOf(cells_[last.to()]), valueOf(next, nextKey, last.to(), memory.read));
    if (options.size() == kMostOptions) allowance_ = -1;
    if (allowance_ < 0 || std::ranges::count(options, option) > 0) return;
    options.push_back(option);
    formKey += combineHash(static_cast<std::uint64_t>(option.second), option.first == Player::Left ? 0 : 1);
  });
  if (allowance_ < 0) return;
  if (const auto known = forms_.find(formKey); known != forms_.end()) {
    memory.value = known->second;
    return;
  }
  Form form;
  for (const auto& [player, option] : options) form[player].push_back(option);
  memory.value = store_.make(std::move(form));
  forms_[formKey] = memory.value;
}

GameId Sandbox::valueOf(const Jumps& live, std::uint64_t key, Square landing, Region& read) {
  reach_.include(cellOf(landing));
  if (live.empty()) return GameId::Zero;
  std::uint64_t whole = key;
  for (const Jump jump : live) whole += mixBits(combineHash(jump.from, jump.to()));
  const std::size_t slot = whole % lasting_.size();
  const auto recalled = [&](const Memory& memory) {
    read |= memory.read;
    return memory.value;
  };
  if (lasting_[slot].key == whole && (lasting_[slot].read & changed_).none()) return recalled(lasting_[slot]);
  if (passing_[slot].key == whole + patternKey_) return recalled(passing_[slot]);

  Memory memory{whole, GameId::Zero, landing, {}};
  playOut(live, key, memory);
  if (allowance_ < 0) return GameId::Zero;
  if ((memory.read & changed_).any()) {
    memory.key += patternKey_;
    return recalled(passing_[slot] = memory);
  }
  if (lasting_[slot].key == 0) lastingSlots_.push_back(slot);
  return recalled(lasting_[slot] = memory);
}

const std::vector<Stop>* Sandbox::valueStops(std::optional<Cell> only, int mostPositions) {
  ++work_;
  store_.budget().tick();
  allowance_ = mostPositions;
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
  return allowance_ < 0 ? nullptr : &stops_;
}

const std::vector<Stop>* Sandbox::stops(std::optional<Cell> only) {
  return valueStops(only, kNewPositionsPerStone * stones_);
}

std::pair<Rect, std::vector<Stop>> Sandbox::survey() {
  // A position that is remembered would not show where its play goes.
  std::ranges::fill(lasting_, Memory());
  std::ranges::fill(passing_, Memory());
  lastingSlots_.clear();
  reach_ = {};
  valueStops(std::nullopt, INT_MAX);
  for (const PlacedStone& stone : pattern()) reach_.include(stone.cell);
  return {reach_, stops_};
}

}  // namespace konane
