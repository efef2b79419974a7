// Some values, such as *4, are too rare for a walk to stumble on. This search holds one board for each value
// that is not far from the goal, and goes on from those that are nearest and have been met least often. If
// the goal is its own negative, it mostly keeps to boards that are too.
#include <bit>

#include "compiler/search/annealing.hpp"
#include "compiler/search/tasks.hpp"

namespace konane {
namespace {

constexpr int kFrontierStepsPerEffort = 5000;
constexpr int kFrontierMaxPositions = 300;
constexpr int kFrontierMaxPositionsOfParent = 1200;
constexpr int kFrontierParentsSampled = 9;
constexpr std::size_t kFrontierStarts = 60;
constexpr std::size_t kStartsFromOption = 12;

// Values that are so much further away than the nearest are kept only while there are few boards to go on
// from.
constexpr int kDepthOfFrontier = 12 * Compass::kFineness;
constexpr std::size_t kFewBoards = 20;
// Only these, the half turns about a cell or between two, have been seen to give *4. The first keeps a
// checkerboard one.
constexpr std::array kHalfTurns{kMirrors[1], kMirrors[5]};

class FrontierSearch {
 public:
  FrontierSearch(const SearchTask& task, const Aim& aim)
      : collector_(task.collector),
        aim_(aim),
        explorer_(task.store, aim.box.value_or(kSquare).x, aim.box.value_or(kSquare).y),
        random_(task.seed),
        compass_(task.store, aim.goal) {
    if (task.store.negate(aim.goal) == aim.goal && !aim.box &&
        (!task.aim || random_.below(kOddsOfAsymmetry) != 0))
      mirror_ = kHalfTurns[aim.needs.checkerboard ? 0 : random_.below(kHalfTurns.size())];
    consider({}, 1);
    if (mirror_) return;
    for (const SmallPosition start : boardsNear(task, aim.goal, kFrontierStarts))
      consider(start, kFrontierMaxPositionsOfParent);
    for (const Player player : kPlayers) {
      for (const GameId option : task.store.sortedOptions(aim.goal, player)) {
        for (const SmallPosition after : boardsNear(task, option, kStartsFromOption))
          takeEachJumpBack(after, colourOf(player));
      }
    }
  }

  void varyOneBoard() {
    const SmallPosition parent = drawParent(kept_, random_, kFrontierParentsSampled, &Kept::cost);
    for (const SmallPosition child : childrenOf(
             explorer_, random_, parent, {kFrontierMaxPositionsOfParent, aim_.needs.checkerboard, mirror_}))
      consider(child, kFrontierMaxPositions);
  }

 private:
  static constexpr Cell kSquare{Explorer::kSide, Explorer::kSide};

  struct Kept : HeldBoard {
    int distance = 0;

    [[nodiscard]] int cost() const {
      return distance + Compass::kFineness * static_cast<int>(std::bit_width(meetings));
    }
  };

  std::vector<SmallPosition> boardsNear(const SearchTask& task, GameId game, std::size_t count) {
    std::vector<SmallPosition> positions;
    for (const AtlasEntry& entry : startsNear(task.store, task.atlas, game, aim_, count)) {
      if (const auto position = explorer_.place(entry)) positions.push_back(*position);
    }
    return positions;
  }

  /// Considers the positions from which one jump of that colour leads to this one.
  void takeEachJumpBack(SmallPosition after, Content colour) {
    for (const Cell stone : explorer_.cellsOf(colour == Content::Black ? after.own : after.enemy)) {
      for (const Cell step : kDirections)
        consider(beforeJump(explorer_, after, stone, step, colour), kFrontierMaxPositionsOfParent);
    }
  }

  void consider(SmallPosition position, int maxPositions) {
    const auto explored = explorer_.explore(position, maxPositions);
    if (!explored) return;
    collector_.consider(explorer_, position, *explored);
    if (aim_.needs.edgeFree && explored->edges != 0) return;

    if (!places_.contains(explored->value)) {
      const int away = compass_.distanceOf(explored->value);
      if (away - kDepthOfFrontier > nearest_ && kept_.size() > kFewBoards) return;
      nearest_ = std::min(nearest_, away);
      places_[explored->value] = kept_.size();
      kept_.push_back({{}, away});
    }
    kept_[places_[explored->value]].meet(position);
  }

  Collector& collector_;
  Aim aim_;
  Explorer explorer_;
  Random random_;
  Compass compass_;
  std::optional<Frame> mirror_;
  int nearest_ = INT_MAX;
  std::vector<Kept> kept_;
  tsl::robin_map<GameId, std::size_t> places_;
};

}  // namespace

void advanceFrontier(const SearchTask& task) {
  // Every nimber up to *7 is a sum of small boards once *4 has one.
  FrontierSearch search(task, task.aim.value_or(Aim{task.store.nimber(4)}));
  for (int steps = 0; steps < kFrontierStepsPerEffort * task.effort; steps += kChildrenPerParent)
    search.varyOneBoard();
}

}  // namespace konane
