// A key tells only the live jumps and the cells beside them. Many lemmas may share it, such as those for one
// end of a row of stones that is also being taken from the other. So each key has a decision tree, which asks
// about the cells in which its lemmas differ.
#include "compiler/prover/lemmas.hpp"

namespace konane {
namespace {

// A cell that play can change is empty, black or white.
constexpr int kContentsInPlay = 3;
static_assert(static_cast<int>(Content::Blocked) == kContentsInPlay);

}  // namespace

LemmaBook::Place& LemmaBook::placeForBoard(std::uint32_t root) {
  Place* place = &places_[root];
  while (place->firstChild != 0)
    place = &places_[place->firstChild + static_cast<std::uint32_t>(stage_.position().at(place->asked))];
  return *place;
}

std::optional<LemmaId> LemmaBook::find(std::uint64_t key, const LiveJumps& live, GameId target,
                                       std::optional<Jump> run) {
  // Each lemma in a list must be compared with the board, so only the latest are tried.
  constexpr int kMostTried = 32;
  const auto root = roots_.find(key);
  LemmaId id = root == roots_.end() ? LemmaId::Empty : placeForBoard(root->second).latest;
  for (int tried = 0; id != LemmaId::Empty && tried < kMostTried; ++tried) {
    const auto& [lemma, footprint, previous] = entryOf(id);
    if (store_.atLeastAsGood(prover_, lemma.target, target) && lemma.run == run &&
        std::ranges::equal(lemma.live, live) && stage_.reuse(footprint))
      return id;
    id = previous;
  }
  return std::nullopt;
}

LemmaId LemmaBook::add(std::uint64_t key, Lemma lemma, std::size_t mark) {
  const auto id = static_cast<LemmaId>(entries_.size());
  const FootprintId footprint = stage_.footprintFrom(mark);
  const auto [root, isNew] = roots_.try_emplace(key, places_.size());
  if (isNew) places_.emplace_back();
  Place& place = placeForBoard(root->second);
  if (const auto difference =
          stage_.footprints().firstDifference(entryOf(place.latest).footprint, footprint)) {
    const auto [square, oldContent] = *difference;
    const auto firstChild = static_cast<std::uint32_t>(places_.size());
    const LemmaId older = std::exchange(place, {{}, square, firstChild}).latest;
    places_.resize(firstChild + kContentsInPlay);
    places_[firstChild + static_cast<std::uint32_t>(oldContent)].latest = older;
  }
  entries_.push_back({std::move(lemma), footprint, std::exchange(placeForBoard(root->second).latest, id)});
  return id;
}

bool LemmaBook::areApart(LemmaId first, LemmaId second) {
  return stage_.footprints().areApart(entryOf(first).footprint, entryOf(second).footprint);
}

}  // namespace konane
