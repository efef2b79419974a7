// A walk takes the aim, or picks a value that the atlas serves badly. It starts from a board of a similar
// value, and anneals toward it. Its cost is the distance between the two values' options, plus the number of
// stones. Most of what a walk finds is not its goal, so every position on the way is shown to the collector.

#include "compiler/game/families.hpp"
#include "compiler/search/annealing.hpp"
#include "compiler/search/tasks.hpp"

namespace konane {
namespace {

// Many short walks from good starts find more than a few long ones.
constexpr int kStepsPerWalk = 2500;
// A position with a larger tree, or with more stones, is slow to explore and is seldom the smallest of its
// value.
constexpr int kGuidedMaxPositions = 110;
constexpr int kGuidedMaxStones = 32;
// A goal that is older than the rest has a large tree of its own.
constexpr int kMaxPositionsOfOlderGoal = 600;

// With an aim, a walk starts from one of so many boards, which are the nearest.
constexpr std::size_t kNearestStarts = 30;
// So many young values are drawn, and a walk starts from the board of the one nearest to its goal.
constexpr std::size_t kStartsSampled = 4000;
// Walks are shared out by odds, each one in so many. They favour what the strategy `compact` needs most
// often.
constexpr std::array kGuidedQuests{kAnyBoard, kEdgeFreeBoard, kCheckerboard, kEnding};
constexpr int kOddsOfNimberBoard = 5;
constexpr int kOddsOfNimberEnding = 40;
constexpr int kOddsOfYoungEnding = 30;
// Up to so many values are drawn, and the one whose best board is largest becomes the goal.
constexpr int kGuidedGoalsSampled = 40;

// These windows all have under 128 cells. Boards that are joined from halves need the wide ones.
constexpr std::array<Cell, 4> kWindows{{{Explorer::kSide, Explorer::kSide}, {14, 9}, {18, 7}, {25, 5}}};

class BoardWalker {
 public:
  explicit BoardWalker(const SearchTask& task)
      : store_(task.store),
        collector_(task.collector),
        atlas_(task.atlas),
        aim_(task.aim),
        random_(task.seed) {
    if (aim_ && aim_->box) {
      explorers_.emplace_back(store_, aim_->box->x, aim_->box->y);
    } else {
      for (const Cell window : kWindows) explorers_.emplace_back(store_, window.x, window.y);
    }
    if (aim_) {
      starts_ = startsNear(store_, atlas_, aim_->goal, *aim_, kNearestStarts);
      return;
    }
    wanted_ = gamesBornBy(store_, kCompleteDay);
    for (const auto& [fingerprint, record] : atlas_.records()) {
      if (record.birthday <= kCompleteDay + 1) records_.push_back(&record);
    }
  }

  void walk() {
    const Quest quest = aim_ ? Quest{aim_->needs} : kGuidedQuests[random_.below(kGuidedQuests.size())];
    const GameId goal = aim_ ? aim_->goal : pickTarget(quest);
    Compass compass(store_, goal);
    const bool symmetric = !quest.isEnding && store_.negate(goal) == goal && !(aim_ && aim_->box) &&
                           random_.below(kOddsOfAsymmetry) != 0;
    const Frame& mirror = kMirrors[random_.below(quest.needs.checkerboard ? 2 : kMirrors.size())];
    const std::optional<AtlasEntry> start = symmetric ? std::nullopt : pickStart(goal, quest);
    Explorer& explorer = start ? roomiestFor(start->board) : explorers_[0];
    auto current = start ? explorer.place(*start).value_or(SmallPosition()) : SmallPosition();
    const WideBits blackCells = blackCellsOf(explorer, current);
    const int maxPositions =
        store_.birthday(goal) > kCompleteDay ? kMaxPositionsOfOlderGoal : kGuidedMaxPositions;
    int currentCost = INT_MAX / 2;
    WideBits reach = 0;
    for (int step = 0; step < kStepsPerWalk; ++step) {
      SmallPosition next = current;
      for (int changes = step == 0 ? 0 : 1 + random_.below(2); changes > 0; --changes)
        mutate(explorer, random_, next, reach);
      if (symmetric) next = symmetrized(explorer, next, current, mirror);
      if (quest.needs.checkerboard) next = recoloured(next, blackCells);
      if (step > 0 && next == current) continue;
      const int stones = countBits(next.own | next.enemy);
      const auto explored = stones > kGuidedMaxStones ? std::nullopt : explorer.explore(next, maxPositions);
      if (!explored) continue;
      collector_.consider(explorer, next, *explored);
      const int cost = compass.distanceOf(explored->value) + stones;
      if (!acceptsUphill(random_, cost - currentCost) || (quest.needs.edgeFree && explored->edges != 0) ||
          (quest.isEnding && !asEnding(explorer, next, *explored)))
        continue;
      current = next;
      currentCost = cost;
      reach = explored->reach();
    }
  }

 private:
  Explorer& roomiestFor(const Board& board) {
    return *std::ranges::max_element(explorers_, {}, [&](const Explorer& explorer) {
      return std::min(explorer.window().width() - board.width(), explorer.window().height() - board.height());
    });
  }

  /// Picks, of a few values, the one whose best board is largest, or now and then a small nimber.
  GameId pickTarget(Quest quest) {
    const auto stones = [&](GameId game) { return stonesKnown(atlas_, store_, game, quest); };
    if (random_.below(quest.isEnding ? kOddsOfNimberEnding : kOddsOfNimberBoard) == 0) {
      std::int64_t heap = 2;
      while (heap < 4 && stones(store_.nimber(heap)) != INT_MAX) ++heap;
      return store_.nimber(heap);
    }
    constexpr std::size_t kBornByDayTwo = 22;
    const std::size_t choices =
        quest.isEnding && random_.below(kOddsOfYoungEnding) == 0 ? kBornByDayTwo : wanted_.size();
    GameId worst = wanted_[random_.below(choices)];
    for (int draw = random_.below(1 + random_.below(kGuidedGoalsSampled)); draw > 0; --draw) {
      const GameId other = wanted_[random_.below(choices)];
      if (stones(other) > stones(worst)) worst = other;
    }
    return worst;
  }

  /// A board is kept for only one of G and -G, so both are compared with the goal.
  std::optional<AtlasEntry> pickStart(GameId goal, Quest quest) {
    if (aim_)
      return starts_.empty() ? std::nullopt
                             : std::optional(starts_[random_.below(1 + random_.below(starts_.size()))]);
    const bool negates = !quest.isEnding && random_.below(2) == 0;
    const OptionPrints target = printsOf(store_, negates ? store_.negate(goal) : goal);
    const AtlasEntry* best = nullptr;
    int bestDistance = INT_MAX;
    for (std::size_t draw = std::min<std::size_t>(records_.size(), kStartsSampled); draw > 0; --draw) {
      const AtlasRecord& record = *records_[random_.below(records_.size())];
      const auto& entry = quest.entryIn(record);
      const int away = entry ? distance(record.options, target) + random_.below(3) : INT_MAX;
      if (away >= bestDistance) continue;
      bestDistance = away;
      best = &*entry;
    }
    if (best == nullptr) return std::nullopt;
    return AtlasEntry{negates ? negated(best->board) : best->board, best->edges, std::nullopt};
  }

  GameStore& store_;
  Collector& collector_;
  const Atlas& atlas_;
  std::optional<Aim> aim_;
  std::vector<Explorer> explorers_;
  Random random_;
  GameIds wanted_;
  std::vector<const AtlasRecord*> records_;
  std::vector<AtlasEntry> starts_;
};

}  // namespace

void walkOverBoards(const SearchTask& task) {
  BoardWalker walker(task);
  for (int walk = 0; walk < task.effort; ++walk) walker.walk();
}

}  // namespace konane
