// A guided walk picks a value that the atlas serves badly, starts from a board of a similar value, and
// anneals toward it. Its cost is the distance between the two values' options, plus the number of stones.
// Most of what a walk finds is not its goal, so every position on the way is shown to the collector.
#include "compiler/atlas/guided_search.hpp"

#include "compiler/atlas/annealing.hpp"
#include "compiler/game/families.hpp"

namespace konane {
namespace {

// Many short walks from good starts find more than a few long ones.
constexpr int kStepsPerWalk = 2500;
// A position with a larger tree, or with more stones, is slow to explore and is seldom the smallest of its
// value.
constexpr int kMaxPositions = 600;
constexpr int kMaxStones = 32;

// One point of distance from the goal costs as much as this many stones.
constexpr int kDistanceWeight = 4;
// A start is the nearest of this many records, which is about half of the atlas.
constexpr std::size_t kStartsSampled = 4000;
// Walks are shared out by odds, each one in so many. They favour what the strategy `compact` needs most
// often.
constexpr int kOddsOfEdgeFree = 6;
constexpr int kOddsOfCheckerboard = 10;
constexpr int kOddsOfAsymmetry = 4;
constexpr int kOddsOfNimberBoard = 5;
constexpr int kOddsOfNimberEnding = 40;
constexpr int kOddsOfYoungEnding = 30;
// A goal is the worst served of up to this many values. Most endings are missing, so few draws find a bad
// one.
constexpr int kBoardGoalsSampled = 60;
constexpr int kEndingGoalsSampled = 4;

// These are the reflections and half turns of the window, about a cell or between cells.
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
    const BoardNeeds needs{forEnding || random_.below(kOddsOfEdgeFree) == 0,
                           !forEnding && random_.below(kOddsOfCheckerboard) == 0};
    const GameId goal = pickTarget(needs, forEnding);
    const OptionPrints target = printsOf(store_, goal);
    // A game that is its own negative is far easier to hit among boards that are their own negatives.
    const bool symmetric = !forEnding && store_.negate(goal) == goal && random_.below(kOddsOfAsymmetry) != 0;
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
      const int cost = kDistanceWeight * distance(printsOf(store_, explored->value), target) + stones;
      if (!acceptsUphill(random_, cost - currentCost)) continue;
      current = next;
      currentCost = cost;
    }
  }

 private:
  /// Picks the worst served of a few values, or now and then a small nimber.
  GameId pickTarget(BoardNeeds needs, bool forEnding) {
    const auto stones = [&](GameId game) {
      if (!forEnding) return atlas_.stonesFor(store_, game, needs);
      const AtlasEntry* ending = atlas_.findEnding(store_, game);
      return ending == nullptr ? INT_MAX : ending->board.stoneCount();
    };
    if (random_.below(forEnding ? kOddsOfNimberEnding : kOddsOfNimberBoard) == 0) {
      std::int64_t heap = 2;
      while (heap < 4 && stones(store_.nimber(heap)) != INT_MAX) ++heap;
      return store_.nimber(heap);
    }
    constexpr std::size_t kBornByDayTwo = 22;
    const std::size_t choices =
        forEnding && random_.below(kOddsOfYoungEnding) == 0 ? kBornByDayTwo : wanted_.size();
    GameId worst = wanted_[random_.below(choices)];
    for (int draw = random_.below(forEnding ? kEndingGoalsSampled : kBoardGoalsSampled); draw > 0; --draw) {
      const GameId other = wanted_[random_.below(choices)];
      if (stones(other) > stones(worst)) worst = other;
    }
    return worst;
  }

  const AtlasEntry* pickStart(const OptionPrints& target, BoardNeeds needs, bool forEnding) {
    const AtlasEntry* best = nullptr;
    int bestDistance = INT_MAX;
    for (std::size_t draw = std::min<std::size_t>(records_.size(), kStartsSampled); draw > 0; --draw) {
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
  GameIds wanted_;
  std::vector<const AtlasRecord*> records_;
};

}  // namespace

void searchGuided(GameStore& store, Collector& collector, const Atlas& atlas, std::uint64_t seed, int walks) {
  GuidedSearch search(store, collector, atlas, seed);
  for (int walk = 0; walk < walks; ++walk) search.walk();
}

}  // namespace konane
