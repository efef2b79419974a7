#include "compiler/atlas/guided_search.hpp"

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

using OptionPrints = PerPlayer<std::vector<std::uint64_t>>;

/// How unlike the target a value is. An option that is missing is harder to mend than one too many.
int distance(const OptionPrints& value, const OptionPrints& target) {
  int total = 0;
  for (const Player player : kPlayers) {
    const auto shared = std::ranges::count_if(
        value[player], [&](std::uint64_t option) { return std::ranges::count(target[player], option) > 0; });
    total +=
        static_cast<int>(3 * (std::ssize(target[player]) - shared) + (std::ssize(value[player]) - shared));
  }
  return total;
}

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
    const OptionPrints target = printsOf(goal);
    // A game that is its own negative is far easier to hit among boards that are their own negatives.
    const bool symmetric = !forEnding && store_.negate(goal) == goal && random_.below(4) != 0;
    const Frame& mirror = kMirrors[random_.below(kMirrors.size())];
    const AtlasEntry* start = pickStart(target, needs, forEnding);
    auto current = start == nullptr ? SmallPosition() : explorer_.place(*start).value_or(SmallPosition());
    if (symmetric) current = {};
    int currentCost = INT_MAX / 2;
    for (int step = 0; step < kStepsPerWalk; ++step) {
      SmallPosition next = current;
      for (int changes = step == 0 ? 0 : 1 + random_.below(2); changes > 0; --changes) mutate(next);
      if (symmetric) next = symmetrized(next, current, mirror);
      const int stones = countBits(next.own | next.enemy);
      const auto explored = stones > kMaxStones ? std::nullopt : explorer_.explore(next, kMaxPositions);
      if (!explored) continue;
      collector_.consider(explorer_, next, *explored);
      if (!meets(next, *explored, needs, forEnding)) continue;
      const int cost = 4 * distance(printsOf(explored->value), target) + stones;
      // Each point uphill is taken one time in three.
      bool accepted = true;
      for (int uphill = cost - currentCost; uphill > 0 && accepted; --uphill)
        accepted = random_.below(3) == 0;
      if (!accepted) continue;
      current = next;
      currentCost = cost;
    }
  }

 private:
  OptionPrints printsOf(Game game) {
    OptionPrints prints;
    for (const Player player : kPlayers) {
      for (const Game option : store_.options(game, player))
        prints[player].push_back(store_.fingerprint(option));
    }
    return prints;
  }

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

  void put(SmallPosition& position, Cell cell, Content content) const {
    if (!explorer_.window().contains(cell)) return;
    const WideBits bit = explorer_.bitOf(cell);
    position.own = (position.own & ~bit) | (content == Content::Black ? bit : 0);
    position.enemy = (position.enemy & ~bit) | (content == Content::White ? bit : 0);
  }

  /// Repeats each change from `before`, mirrored and in the other colour.
  [[nodiscard]] SmallPosition symmetrized(SmallPosition after, SmallPosition before,
                                          const Frame& mirror) const {
    for (const Cell cell : explorer_.cellsOf((after.own ^ before.own) | (after.enemy ^ before.enemy))) {
      const WideBits bit = explorer_.bitOf(cell);
      const Content content = (after.own & bit) != 0     ? Content::Black
                              : (after.enemy & bit) != 0 ? Content::White
                                                         : Content::Empty;
      put(after, mirror(cell), opposite(content));
      if (mirror(cell) == cell || !explorer_.window().contains(mirror(cell)))
        put(after, cell, Content::Empty);
    }
    return after;
  }

  void mutate(SmallPosition& position) {
    const std::vector<Cell> stones = explorer_.cellsOf(position.own | position.enemy);
    const Cell stone = stones.empty() ? Cell{Explorer::kSide / 2, Explorer::kSide / 2}
                                      : stones[random_.below(stones.size())];
    const Content colour = (position.own & explorer_.bitOf(stone)) != 0 ? Content::Black : Content::White;
    const Content any = random_.below(2) == 0 ? Content::Black : Content::White;
    const Cell step = kDirections[random_.below(4)];
    Cell near = stone + step;
    for (int more = random_.below(3); more > 0; --more) near = near + kDirections[random_.below(4)];
    switch (random_.below(8)) {
      case 0:
      case 1: put(position, stone, Content::Empty); break;
      case 2:
      case 3: put(position, near, any); break;
      case 4:
        put(position, stone, Content::Empty);
        put(position, near, any);
        break;
      case 5:  // a pair in line: one blocks a jump over the other
        put(position, near, any);
        put(position, near + step, any);
        break;
      case 6:  // a jump taken back, which makes the old position an option of the new
        put(position, stone, Content::Empty);
        put(position, stone + step, opposite(colour));
        put(position, stone + 2 * step, colour);
        break;
      default: put(position, stone, opposite(colour));
    }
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
