// A lemma near the root has seen most of the board, but nearly all of that through other lemmas. So a
// footprint is a binary tree over the board, which has a node only where it forks and at its tiles, and which
// shares its branches with the footprints that it was made from. Uniting two then costs only as much as they
// differ.
//
// Each node remembers when it last agreed with the board, and each region when it was last changed. So
// comparing a footprint with the board looks only at the places where play has been since.
#include "compiler/prover/footprint_store.hpp"

#include <bit>

#include "base/hash.hpp"

namespace konane {
namespace {

/// Gives the smallest region that holds both.
std::uint32_t commonRegion(std::uint32_t a, std::uint32_t b) {
  const int deeper = std::countl_zero(b) - std::countl_zero(a);
  (deeper > 0 ? a : b) >>= std::abs(deeper);
  return a >> std::bit_width(a ^ b);
}

}  // namespace

FootprintStore::FootprintStore(const Position& position)
    : strideBits_(std::countr_zero(static_cast<unsigned>(position.stride()))),
      columnBits_(position.stride() / 8),
      rowBits_(position.size() / position.stride() / 8 + 1),
      cache_(256) {
  for (std::size_t bit = 1; bit < std::max(columnBits_.size(), rowBits_.size()); bit *= 2) {
    for (std::vector<std::uint32_t>* lines : {&columnBits_, &rowBits_}) {
      if (bit >= lines->size()) continue;
      for (std::size_t line = bit; line < lines->size(); line = (line + 1) | bit)
        (*lines)[line] |= tileCount_;
      tileCount_ *= 2;
    }
  }
  tiles_.resize(tileCount_);
  changedAt_.resize(std::size_t{2} * tileCount_);
  nodes_.add({});
}

void FootprintStore::put(Square square, Content content) {
  const std::uint32_t tile = tileOf(square);
  const std::uint64_t bit = bitOf(square);
  Stones& stones = tiles_[tile];
  stones.black = (stones.black & ~bit) | (content == Content::Black ? bit : 0);
  stones.white = (stones.white & ~bit) | (content == Content::White ? bit : 0);
  for (Region region = tileCount_ + tile; region > 0 && changedAt_[region] != now_; region /= 2)
    changedAt_[region] = now_;
}

/// A node is known to agree only if it did so later than its region was changed.
void FootprintStore::advanceTime() {
  if (changedAt_[1] != now_ || ++now_ < UINT32_MAX) return;
  for (std::uint32_t index = 0; index < nodes_.size(); ++index) nodes_[FootprintId{index}].agreedAt = 0;
  std::ranges::fill(changedAt_, 1);
  now_ = 2;
}

/// The region must hold the whole footprint.
std::array<FootprintId, 2> FootprintStore::halvesIn(Region region, FootprintId footprint) {
  const Node& node = nodes_[footprint];
  if (node.region == region) return node.halves;
  std::array<FootprintId, 2> halves{};
  halves[node.region >> (std::countl_zero(region) - std::countl_zero(node.region) - 1) & 1] = footprint;
  return halves;
}

/// Work is repeated where two footprints run side by side, as a lane and a tap may. Both then fork in one
/// region.
bool FootprintStore::isWorthCaching(const Node& a, const Node& b) const {
  constexpr int kFewTiles = 64;
  return a.region == b.region && a.region < tileCount_ / kFewTiles;
}

/// A new pair takes the slot of an old one, so the reference is good only until the next call.
FootprintStore::Cached& FootprintStore::cached(FootprintId first, FootprintId second) {
  // This holds what one row of the crossbar of *100 computes, which the next row needs again.
  constexpr std::size_t kMostCached = 1 << 16;
  if (cache_.size() < std::min<std::size_t>(nodes_.size() / 4, kMostCached)) cache_.resize(4 * cache_.size());
  Cached& slot = cache_[combineHash(static_cast<std::uint64_t>(first), static_cast<std::uint64_t>(second)) &
                        (cache_.size() - 1)];
  if (slot.first != first || slot.second != second) slot = {first, second};
  return slot;
}

FootprintId FootprintStore::addLeaf(Region region, std::uint64_t seen, std::uint64_t changed) {
  return nodes_.add({region, {leaves_.add({seen, changed, tiles_[region - tileCount_]})}});
}

/// The stones that the result records are those of either footprint.
FootprintId FootprintStore::united(FootprintId first, FootprintId second) {
  // Of two branches that are alike, the older is kept, so that footprints come to share it.
  if (first > second) std::swap(first, second);
  if (first == FootprintId::Empty || first == second) return second;
  const Node& a = nodes_[first];
  const Node& b = nodes_[second];
  const Region region = commonRegion(a.region, b.region);
  if (isTile(region)) {
    const std::uint64_t seen = leafOf(a).seen | leafOf(b).seen;
    const std::uint64_t changed = leafOf(a).changed | leafOf(b).changed;
    const auto hasAll = [&](const Leaf& leaf) { return leaf.seen == seen && leaf.changed == changed; };
    return hasAll(leafOf(a)) ? first : hasAll(leafOf(b)) ? second : addLeaf(region, seen, changed);
  }
  const bool isCached = isWorthCaching(a, b);
  if (isCached && cached(first, second).united != FootprintId::Empty) return cached(first, second).united;
  const auto [aLow, aHigh] = halvesIn(region, first);
  const auto [bLow, bHigh] = halvesIn(region, second);
  const std::array halves{united(aLow, bLow), united(aHigh, bHigh)};
  const auto hasAll = [&](const Node& node) { return node.region == region && node.halves == halves; };
  const FootprintId both = hasAll(a) ? first : hasAll(b) ? second : nodes_.add({region, halves});
  if (isCached) cached(first, second).united = both;
  return both;
}

FootprintId FootprintStore::unite(std::span<const Touch> touches, std::vector<FootprintId>& footprints) {
  for (const Touch& touch : touches)
    footprints.push_back(addLeaf(tileCount_ + touch.tile, touch.seen, touch.changed));
  if (footprints.empty()) return FootprintId::Empty;
  // Neighbours in the list tend to be near on the board, so uniting them first makes the fewest nodes.
  for (std::size_t step = 1; step < footprints.size(); step *= 2) {
    for (std::size_t index = 0; index + step < footprints.size(); index += 2 * step)
      footprints[index] = united(footprints[index], footprints[index + step]);
  }
  advanceTime();
  return withPresentStones(footprints[0]);
}

FootprintId FootprintStore::unchanged(FootprintId footprint) {
  if (footprint == FootprintId::Empty) return footprint;
  // The pair of a footprint with itself is otherwise never cached.
  if (const FootprintId known = cached(footprint, footprint).united; known != FootprintId::Empty)
    return known;
  const Node& node = nodes_[footprint];
  FootprintId result = footprint;
  if (!isTile(node.region)) {
    const std::array halves{unchanged(node.halves[0]), unchanged(node.halves[1])};
    if (halves != node.halves) result = nodes_.add({node.region, halves});
  } else if (leafOf(node).changed != 0) {
    result = addLeaf(node.region, leafOf(node).seen, 0);
  }
  return cached(footprint, footprint).united = result;
}

std::uint64_t FootprintStore::differencesIn(Region tile, const Leaf& leaf) const {
  const Stones& now = tiles_[tile - tileCount_];
  return ((now.black ^ leaf.stones.black) | (now.white ^ leaf.stones.white)) & leaf.seen;
}

Square FootprintStore::squareIn(Region tile, int bit) const {
  const auto lineOf = [&](const std::vector<std::uint32_t>& lines) {
    int line = 0;
    for (int power = 1; power < std::ssize(lines); power *= 2) line |= (tile & lines[power]) != 0 ? power : 0;
    return line;
  };
  return ((8 * lineOf(rowBits_) + bit / 8) << strideBits_) + 8 * lineOf(columnBits_) + bit % 8;
}

FootprintId FootprintStore::withPresentStones(FootprintId footprint) {
  const Node& node = nodes_[footprint];
  if (node.agreedAt > changedAt_[node.region]) return footprint;
  if (!isTile(node.region)) {
    const std::array halves{withPresentStones(node.halves[0]), withPresentStones(node.halves[1])};
    if (halves != node.halves) footprint = nodes_.add({node.region, halves});
  } else if (differencesIn(node.region, leafOf(node)) != 0) {
    footprint = addLeaf(node.region, leafOf(node).seen, leafOf(node).changed);
  }
  nodes_[footprint].agreedAt = now_;
  return footprint;
}

bool FootprintStore::hasPresentStones(FootprintId footprint) {
  Node& node = nodes_[footprint];
  if (node.agreedAt > changedAt_[node.region]) return true;
  const bool has = isTile(node.region) ? differencesIn(node.region, leafOf(node)) == 0
                                       : hasPresentStones(node.halves[0]) && hasPresentStones(node.halves[1]);
  if (has) node.agreedAt = now_;
  return has;
}

bool FootprintStore::agrees(FootprintId footprint) {
  advanceTime();
  return footprint == FootprintId::Empty || hasPresentStones(footprint);
}

std::optional<std::pair<Square, Content>> FootprintStore::firstDifference(FootprintId old,
                                                                          FootprintId other) {
  if (other == FootprintId::Empty || agrees(old)) return std::nullopt;
  const Node& a = nodes_[old];
  const Node& b = nodes_[other];
  const Region region = commonRegion(a.region, b.region);
  if (isTile(region)) {
    const std::uint64_t cells = differencesIn(region, leafOf(a)) & leafOf(b).seen;
    if (cells == 0) return std::nullopt;
    const int bit = std::countr_zero(cells);
    const auto [black, white] = leafOf(a).stones;
    const Content content = (black >> bit & 1) != 0   ? Content::Black
                            : (white >> bit & 1) != 0 ? Content::White
                                                      : Content::Empty;
    return std::pair(squareIn(region, bit), content);
  }
  if (region != a.region && region != b.region) return std::nullopt;
  const auto [aLow, aHigh] = halvesIn(region, old);
  const auto [bLow, bHigh] = halvesIn(region, other);
  const auto found = firstDifference(aLow, bLow);
  return found ? found : firstDifference(aHigh, bHigh);
}

bool FootprintStore::areApart(FootprintId first, FootprintId second) {
  if (first == FootprintId::Empty || second == FootprintId::Empty) return true;
  const Node& a = nodes_[first];
  const Node& b = nodes_[second];
  const Region region = commonRegion(a.region, b.region);
  if (isTile(region))
    return ((leafOf(a).changed & leafOf(b).seen) | (leafOf(a).seen & leafOf(b).changed)) == 0;
  const bool isCached = isWorthCaching(a, b);
  if ((region != a.region && region != b.region) || (isCached && cached(first, second).areApart)) return true;
  const auto [aLow, aHigh] = halvesIn(region, first);
  const auto [bLow, bHigh] = halvesIn(region, second);
  const bool apart = areApart(aLow, bLow) && areApart(aHigh, bHigh);
  if (isCached) cached(first, second).areApart = apart;
  return apart;
}

}  // namespace konane
