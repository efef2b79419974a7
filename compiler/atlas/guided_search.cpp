#include "compiler/atlas/guided_search.hpp"

#include "compiler/atlas/annealing.hpp"
#include "compiler/game/families.hpp"

namespace konane {
namespace {

constexpr int kStepsPerWalk = 2500;
constexpr int kMaxPositions = 600;
constexpr int kMaxStones = 32;

// Reflections and half turns of the window, about a cell or between cells.
constexpr std::array<Frame, 6> kMirrors{{{{9, 0}, kWest, kNorth},
                                         {{10, 0}, kWest, kNorth},
                                         {{0, 0}, kNorth, kEast},
                                         {{9, 10}, kWest, kSouth},
                                         {{9, 9}, kWest, kSouth},
                                         {{10, 10}, kWest, kSouth}}};

class GuidedSearch {
 public:
  GuidedSearch(GameStore& store, Collector& collector, const Atlas& atlas, std::uint64_t seed)
      : store_(store),
        collector_(collector),
        atlas_(atlas),
        explorer_(store),
        random_(seed),
        wanted_(gamesBornBy(store, kCompleteDay)) {
    for (const auto& record : atlas.records()) records_.push_back(&record.second);
  }

  void walk() {
    const bool forEnding = random_.below(2) == 0;
    const BoardNeeds needs{forEnding || random_.below(6) == 0, !forEnding && random_.below(10) == 0};
    const Game goal = pickTarget(needs, forEnding);
    const OptionPrints target = printsOf(store_, goal);
    // A game that is its own negative is far easier to hit among boards that are their own negatives.
    const bool symmetric = !forEnding && store_.negate(goal) == goal && random_.below(4) != 0;
    const Frame& mirror = kMirrors[random_.below(kMirrors.size())];
    const AtlasEntry* start = pickStart(target, needs, forEnding);
    auto current = start == nullptr ? SmallPosition() : explorer_.place(*start).value_or(SmallPosition());
    if (symmetric) current = {};
    int currentCost = INT_MAX / 2;
    for (int step = 0; step < kStepsPerWalk; ++step) {
      SmallPosition next = current;
      for (int changes = step == 0 ? 0 : 1 + random_.below(2); changes > 0; --changes)
        mutate(explorer_, random_, next);
      if (symmetric) next = symmetrized(next, current, mirror);
      const int stones = countBits(next.own | next.enemy);
      const auto explored = stones > kMaxStones ? std::nullopt : explorer_.explore(next, kMaxPositions);
      if (!explored) continue;
      collector_.consider(explorer_, next, *explored);
      if (!meets(next, *explored, needs, forEnding)) continue;
      const int cost = 4 * distance(printsOf(store_, explored->value), target) + stones;
      if (!acceptsUphill(random_, cost - currentCost)) continue;
      current = next;
      currentCost = cost;
    }
  }

 private:
  /// The worst served of a few values, and now and then a nimber.
  Game pickTarget(BoardNeeds needs, bool forEnding) {
    const auto stones = [&](Game game) {
      if (!forEnding) return atlas_.stonesFor(store_, game, needs);
      const AtlasEntry* ending = atlas_.findEnding(store_, game);
      return ending == nullptr ? INT_MAX : ending->board.stoneCount();
    };
    if (random_.below(forEnding ? 40 : 5) == 0) {
      std::int64_t heap = 2;
      while (heap < 4 && stones(store_.nimber(heap)) != INT_MAX) ++heap;
      return store_.nimber(heap);
    }
    constexpr std::size_t kBornByDayTwo = 22;
    const std::size_t choices = forEnding && random_.below(30) == 0 ? kBornByDayTwo : wanted_.size();
    Game worst = wanted_[random_.below(choices)];
    for (int draw = random_.below(forEnding ? 4 : 60); draw > 0; --draw) {
      const Game other = wanted_[random_.below(choices)];
      if (stones(other) > stones(worst)) worst = other;
    }
    return worst;
  }

  const AtlasEntry* pickStart(const OptionPrints& target, BoardNeeds needs, bool forEnding) {
    const AtlasEntry* best = nullptr;
    int bestDistance = INT_MAX;
    for (std::size_t draw = std::min<std::size_t>(records_.size(), 4000); draw > 0; --draw) {
      const AtlasRecord& record = *records_[random_.below(records_.size())];
      const auto& entry = forEnding ? record.ending : record.board(needs);
      const int away = entry ? distance(record.options, target) + random_.below(3) : INT_MAX;
      if (away >= bestDistance) continue;
      bestDistance = away;
      best = &*entry;
    }
    return best;
  }

  bool meets(SmallPosition position, const Exploration& explored, BoardNeeds needs, bool forEnding) {
    if (needs.edgeFree && explored.edges != 0) return false;
    if (needs.checkerboard) return explorer_.entryOf(position, explored).board.isCheckerboard();
    return !forEnding || std::ranges::any_of(explorer_.cellsOf(position.own), [&](Cell arrival) {
      return asEnding(explorer_, position, explored, arrival).has_value();
    });
  }

  /// Repeats each change from `before`, mirrored and in the other colour.
  [[nodiscard]] SmallPosition symmetrized(SmallPosition after, SmallPosition before,
                                          const Frame& mirror) const {
    for (const Cell cell : explorer_.cellsOf((after.own ^ before.own) | (after.enemy ^ before.enemy))) {
      const WideBits bit = explorer_.bitOf(cell);
      const Content content = (after.own & bit) != 0     ? Content::Black
                              : (after.enemy & bit) != 0 ? Content::White
                                                         : Content::Empty;
      explorer_.put(after, mirror(cell), opposite(content));
      if (mirror(cell) == cell || !explorer_.window().contains(mirror(cell)))
        explorer_.put(after, cell, Content::Empty);
    }
    return after;
  }

  GameStore& store_;
  Collector& collector_;
  const Atlas& atlas_;
  Explorer explorer_;
  Random random_;
  Games wanted_;
  std::vector<const AtlasRecord*> records_;
};

}  // namespace

void searchGuided(GameStore& store, Collector& collector, const Atlas& atlas, std::uint64_t seed, int walks) {
  GuidedSearch search(store, collector, atlas, seed);
  for (int walk = 0; walk < walks; ++walk) search.walk();
}

}  // namespace konane
