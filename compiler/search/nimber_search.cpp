// Every nimber up to *7 is a sum of small boards once *4 has one, but *4 is too rare for a walk to stumble
// on. This search keeps to boards that are their own negatives. It holds one for each value that is not far
// from *4, and goes on from those that are nearest and have been met least often.
#include "compiler/search/nimber_search.hpp"

#include <bit>

#include "compiler/search/annealing.hpp"

namespace konane {
namespace {

constexpr int kNimberStepsPerEffort = 5000;
constexpr int kNimberMaxPositions = 300;
constexpr int kNimberMaxPositionsOfParent = 1200;
constexpr int kNimberChildrenPerParent = 25;
constexpr int kNimberParentsSampled = 9;

// Values further away than this are kept only while the search has few boards to go on from.
constexpr int kGreatestDistance = 20;
constexpr std::size_t kFewBoards = 20;
// Only these, the half turns about a cell or between two, have been seen to give *4.
constexpr std::array kHalfTurns{kMirrors[1], kMirrors[5]};

class NimberSearch {
 public:
  NimberSearch(GameStore& store, Collector& collector, std::uint64_t seed)
      : store_(store),
        collector_(collector),
        explorer_(store),
        random_(seed),
        mirror_(kHalfTurns[random_.below(kHalfTurns.size())]),
        target_(printsOf(store, store.nimber(4))) {
    consider({});
  }

  void varyOneBoard() {
    std::size_t best = random_.below(kept_.size());
    for (int draw = 1; draw < kNimberParentsSampled; ++draw) {
      const std::size_t other = random_.below(kept_.size());
      if (kept_[other].cost() < kept_[best].cost()) best = other;
    }
    ++kept_[best].meetings;
    const SmallPosition parent = kept_[best].position;
    const auto explored = explorer_.explore(parent, kNimberMaxPositionsOfParent);
    for (int children = 0; explored && children < kNimberChildrenPerParent; ++children) {
      SmallPosition child = parent;
      for (int changes = 1 + random_.below(2); changes > 0; --changes)
        mutate(explorer_, random_, child, explored->reach());
      child = symmetrized(explorer_, child, parent, mirror_);
      if (child != parent) consider(child);
    }
  }

 private:
  struct Kept : HeldBoard {
    int distance = 0;

    [[nodiscard]] int cost() const { return distance + static_cast<int>(std::bit_width(meetings)); }
  };

  void consider(SmallPosition position) {
    const auto explored = explorer_.explore(position, kNimberMaxPositions);
    if (!explored) return;
    collector_.consider(explorer_, position, *explored);

    if (!places_.contains(explored->value)) {
      const int away = distance(printsOf(store_, explored->value), target_);
      if (away > kGreatestDistance && kept_.size() > kFewBoards) return;
      places_[explored->value] = kept_.size();
      kept_.push_back({{}, away});
    }
    kept_[places_[explored->value]].meet(position);
  }

  GameStore& store_;
  Collector& collector_;
  Explorer explorer_;
  Random random_;
  Frame mirror_;
  OptionPrints target_;
  std::vector<Kept> kept_;
  tsl::robin_map<GameId, std::size_t> places_;
};

}  // namespace

void searchForNimber(GameStore& store, Collector& collector, const Atlas& /*atlas*/, std::uint64_t seed,
                     int effort) {
  NimberSearch search(store, collector, seed);
  for (int steps = 0; steps < kNimberStepsPerEffort * effort; steps += kNimberChildrenPerParent)
    search.varyOneBoard();
}

}  // namespace konane
