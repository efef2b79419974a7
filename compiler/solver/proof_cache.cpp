// A proof holds wherever its surroundings recur. The search reads only cells that share a jump with a cell
// that it changes, so where those agree and the same jumps are live, the same proof goes through.
#include "compiler/solver/proof_cache.hpp"

namespace konane {
namespace {

// Every proof under a key may have to be compared, so the least recently used are dropped beyond this many.
constexpr std::size_t kProofsPerKey = 24;

}  // namespace

// One key finds a proof on the spot where it was made, the other anywhere. The first keeps the search's own
// transpositions from being crowded out by look-alikes.
std::array<std::uint64_t, 2> ProofCache::keysOf(const Position& position, const LiveJumps& live) {
  const Square anchor = Position::from(live.front());
  std::uint64_t shape = position.stride();
  for (const Jump jump : live) {
    const std::uint64_t near =
        position.surroundings(Position::from(jump)) << 14 ^ position.surroundings(position.to(jump));
    shape = combineHash(shape, near << 32 | static_cast<std::uint32_t>(jump - 4 * anchor));
  }
  return {combineHash(shape, anchor), shape};
}

bool ProofCache::holds(const Proof& proof, const Position& position, const LiveJumps& live) {
  const Square anchor = Position::from(live.front());
  const auto isSame = [&](Jump stored, Jump jump) { return stored + 4 * anchor == jump; };
  if (proof.stride != position.stride() || !std::ranges::equal(proof.jumps, live, isSame)) return false;
  const auto differs = [&](Witness witness) {
    const Square square = anchor + witness.offset;
    return !position.isInner(square) || position.surroundings(square) != witness.surroundings;
  };
  if (proof.lastDifference < proof.witnesses.size() && differs(proof.witnesses[proof.lastDifference]))
    return false;
  const auto difference = std::ranges::find_if(proof.witnesses, differs);
  if (difference == proof.witnesses.end()) return true;
  proof.lastDifference = difference - proof.witnesses.begin();
  return false;
}

std::optional<ProofCache::Result> ProofCache::find(const Position& position, const LiveJumps& live,
                                                   Marks& trail) {
  for (const std::uint64_t key : keysOf(position, live)) {
    auto found = buckets_.find(key);
    if (found == buckets_.end()) continue;
    Bucket& bucket = found.value();
    const auto hit =
        std::ranges::find_if(bucket, [&](const auto& proof) { return holds(*proof, position, live); });
    if (hit == bucket.end()) continue;
    std::rotate(bucket.begin(), hit, hit + 1);
    const Square anchor = Position::from(live.front());
    for (const Witness witness : bucket.front()->witnesses) {
      trail.push_back({anchor + witness.offset, static_cast<std::uint8_t>(witness.contents)});
    }
    return bucket.front()->result;
  }
  return std::nullopt;
}

void ProofCache::insert(const Position& position, const LiveJumps& live, std::span<const Mark> footprint,
                        Result result) {
  const Square anchor = Position::from(live.front());
  const auto proof = std::make_shared<Proof>();
  proof->result = result;
  proof->stride = position.stride();
  proof->jumps.reserve(live.size());
  for (const Jump jump : live) proof->jumps.push_back(jump - 4 * anchor);
  proof->witnesses.reserve(footprint.size());
  for (const Mark mark : footprint) {
    proof->witnesses.push_back({mark.square - anchor, position.surroundings(mark.square), mark.contents});
  }
  bytesInserted_ += 2 * sizeof(Proof) + footprint.size() * sizeof(Witness);
  for (const std::uint64_t key : keysOf(position, live)) {
    Bucket& bucket = buckets_[key];
    if (bucket.size() == kProofsPerKey) bucket.pop_back();
    bucket.insert(bucket.begin(), proof);
    if (!result.isExact) break;
  }
}

}  // namespace konane
