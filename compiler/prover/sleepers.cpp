#include "compiler/prover/sleepers.hpp"

#include <algorithm>
#include <bit>

namespace konane {

LiveJumps unionOf(const LiveJumps& first, const LiveJumps& second) {
  LiveJumps both;
  std::ranges::set_union(first, second, std::back_inserter(both));
  return both;
}

LiveJumps differenceOf(const LiveJumps& first, const LiveJumps& second) {
  LiveJumps rest;
  std::ranges::set_difference(first, second, std::back_inserter(rest));
  return rest;
}

void Sleepers::add(const LiveJumps& cluster, const Marks& footprint) {
  Group group{cluster, {}};
  for (const Mark mark : footprint) {
    group.cells.emplace_back(mark.square, position_.at(mark.square));
    const auto other = groupOfSquare_.find(mark.square);
    if (other == groupOfSquare_.end()) continue;
    const Group joined = std::exchange(groups_[other->second], {});
    group.jumps = unionOf(group.jumps, joined.jumps);
    group.cells.insert(group.cells.end(), joined.cells.begin(), joined.cells.end());
  }
  std::ranges::sort(group.cells);
  group.cells.erase(std::unique(group.cells.begin(), group.cells.end()), group.cells.end());
  const auto index = static_cast<Index>(groups_.size());
  for (const auto& [square, content] : group.cells) groupOfSquare_[square] = index;
  for (const Jump jump : group.jumps) groupOfJump_[jump] = index;
  groups_.push_back(std::move(group));
}

bool Sleepers::isAsleep(Index sleeper) const {
  return std::ranges::all_of(groups_[sleeper].cells,
                             [&](const auto& cell) { return position_.at(cell.first) == cell.second; });
}

std::vector<Sleepers::Index> Sleepers::asleepIn(const LiveJumps& live) const {
  std::vector<Index> asleep;
  if (empty()) return asleep;
  const auto isLive = [&](Jump jump) { return std::binary_search(live.begin(), live.end(), jump); };
  for (const Jump jump : live) {
    const auto found = groupOfJump_.find(jump);
    if (found == groupOfJump_.end()) continue;
    const Group& group = groups_[found->second];
    if (jump == group.jumps[0] && std::ranges::all_of(group.jumps, isLive) && isAsleep(found->second))
      asleep.push_back(found->second);
  }
  std::ranges::sort(asleep);
  return asleep;
}

LiveJumps Sleepers::jumpsOf(std::span<const Index> sleepers) const {
  LiveJumps jumps;
  for (const Index sleeper : sleepers)
    jumps.insert(jumps.end(), jumpsOf(sleeper).begin(), jumpsOf(sleeper).end());
  std::sort(jumps.begin(), jumps.end());
  return jumps;
}

LiveJumps Sleepers::strangersIn(const LiveJumps& live) const {
  LiveJumps strangers;
  std::ranges::copy_if(live, std::back_inserter(strangers),
                       [&](Jump jump) { return !groupOfJump_.contains(jump); });
  return strangers;
}

LiveJumps Sleepers::firstHalfOf(const LiveJumps& jumps) const {
  unsigned differing = 0;
  for (const Jump jump : jumps) differing |= groupOfJump_.at(jump) ^ groupOfJump_.at(jumps[0]);
  LiveJumps half;
  std::ranges::copy_if(jumps, std::back_inserter(half),
                       [&](Jump jump) { return (groupOfJump_.at(jump) & std::bit_floor(differing)) == 0; });
  return half;
}

std::optional<Sleepers::Index> Sleepers::ownerOf(Square square) const {
  const auto found = groupOfSquare_.find(square);
  return found == groupOfSquare_.end() ? std::nullopt : std::optional(found->second);
}

template <typename Test>
bool Sleepers::takesStoneOf(Jump first, Test isMeant) const {
  Jump jump = first;
  for (int left = position_.lengthOfRun(first); left > 0; --left, jump = position_.onward(jump)) {
    if (const std::optional<Index> owner = ownerOf(position_.over(jump)); owner && isMeant(*owner))
      return true;
  }
  return false;
}

bool Sleepers::areMetBy(const LiveJumps& live) const {
  return !empty() && std::ranges::any_of(live, [&](Jump first) {
    return takesStoneOf(first, [](Index /*any*/) { return true; });
  });
}

bool Sleepers::entersAnother(Jump first) const {
  const std::optional<Index> home = ownerOf(position_.over(first));
  return takesStoneOf(first, [&](Index owner) { return owner != home && isAsleep(owner); });
}

void Sleepers::wakeBefore(Jump jump, LiveJumps& live) const {
  if (empty()) return;
  for (const Square square : {Position::from(jump), position_.over(jump), position_.to(jump)}) {
    const std::optional<Index> sleeper = ownerOf(square);
    if (sleeper && isAsleep(*sleeper)) live = unionOf(live, jumpsOf(*sleeper));
  }
}

}  // namespace konane
