// A lemma near the root has seen most of the board, so keeping the evidence of all of them would take memory
// in proportion to the board's size times the game's depth. Large evidence that has not been reused lately is
// dropped. The worst that can follow is that a lemma is proved a second time. Each time that may have
// happened, more is kept, since on a crossbar the repeats would multiply.
#include "compiler/prover/lemmas.hpp"

namespace konane {
namespace {

// Evidence of more tiles than this takes more memory than the rest of its lemma.
constexpr std::size_t kLargeEvidence = 64;
// Large evidence may take this many tiles in all, about 20 MB, and more on a large board.
constexpr std::size_t kLargeTiles = 500'000;
constexpr std::size_t kLargeTilesPerStone = 40;
// That grows by one part in so many when dropped evidence is missed.
constexpr std::size_t kGrowthDivisor = 256;
// Only so many of the latest lemmas under one key are tried, since each must be compared with the board.
constexpr int kMostTried = 32;
// Copying this many tiles takes as long as one step of search.
constexpr int kTilesPerStep = 32;

}  // namespace

LemmaBook::LemmaBook(GameStore& store, Stage& stage, Player prover, int stones)
    : store_(store),
      stage_(stage),
      prover_(prover),
      entries_(1),
      mostLargeTiles_(kLargeTiles + kLargeTilesPerStone * stones) {}

std::optional<LemmaId> LemmaBook::find(std::uint64_t key, const LiveJumps& live, GameId target) {
  const auto found = latest_.find(key);
  LemmaId id = found == latest_.end() ? LemmaId::Empty : found->second;
  for (int tried = 0; id != LemmaId::Empty && tried < kMostTried; ++tried) {
    Entry& entry = entries_[static_cast<std::size_t>(id)];
    if (!entry.evidence.empty() && store_.atLeastAsGood(prover_, entry.lemma.target, target) &&
        std::ranges::equal(entry.lemma.live, live) && stage_.reuse(entry.evidence)) {
      entry.wasReused = true;
      store_.budget().tick(entry.evidence.size() / kTilesPerStep);
      return id;
    }
    if (entry.wasDropped && entry.lemma.target == target) {
      entry.wasDropped = false;
      mostLargeTiles_ += mostLargeTiles_ / kGrowthDivisor;
    }
    id = entry.previous;
  }
  return std::nullopt;
}

LemmaId LemmaBook::add(std::uint64_t key, Lemma lemma, std::size_t mark) {
  const auto id = static_cast<LemmaId>(entries_.size());
  Entry& entry = entries_.emplace_back(
      Entry{std::move(lemma), stage_.evidenceFrom(mark), std::exchange(latest_[key], id)});
  store_.budget().tick(entry.evidence.size() / kTilesPerStep);
  entry.lemma.isLarge = entry.evidence.size() > kLargeEvidence;
  if (entry.lemma.isLarge) {
    large_.push_back(id);
    largeTiles_ += entry.evidence.size();
    dropOldEvidence();
  }
  return id;
}

void LemmaBook::dropOldEvidence() {
  while (largeTiles_ > mostLargeTiles_) {
    Entry& oldest = entries_[static_cast<std::size_t>(large_.front())];
    if (std::exchange(oldest.wasReused, false)) {
      large_.push_back(large_.front());
    } else {
      largeTiles_ -= std::exchange(oldest.evidence, {}).size();
      oldest.wasDropped = true;
    }
    large_.pop_front();
  }
}

}  // namespace konane
