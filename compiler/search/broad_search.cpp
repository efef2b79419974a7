// A broad search has no goal. It holds one board for each young value, and for each value that has just one
// option too old to be young. It keeps changing the boards of the values that it has met least often, since
// rare values lie next to the ones that it has not met at all.
#include "compiler/search/annealing.hpp"
#include "compiler/search/tasks.hpp"

namespace konane {
namespace {

constexpr int kBroadStepsPerEffort = 25'000;
// A change to a board that was explored a moment ago brings few new positions, or is not worth following.
constexpr int kBroadMaxPositions = 50;
constexpr int kBroadMaxPositionsOfParent = 400;
// So many boards are drawn, and the one with the rarest value becomes the parent.
constexpr int kBroadParentsSampled = 4;
constexpr std::array kBroadQuests{kAnyBoard, kEdgeFreeBoard, kCheckerboard, kCheckerboard};

class BroadSearch {
 public:
  BroadSearch(GameStore& store, Collector& collector, const Atlas& atlas, std::uint64_t seed)
      : store_(store), collector_(collector), explorer_(store), random_(seed) {
    quest_ = kBroadQuests[random_.below(kBroadQuests.size())];
    consider({}, 1);
    for (const auto& [fingerprint, record] : atlas.records()) {
      const auto& entry = quest_.entryIn(record);
      if (!entry || record.birthday > kCompleteDay + 1) continue;
      if (const auto position = explorer_.place(*entry)) consider(*position, kBroadMaxPositionsOfParent);
    }
  }

  void varyOneBoard() {
    const SmallPosition parent = drawParent(kept_, random_, kBroadParentsSampled, &HeldBoard::meetings);
    for (const SmallPosition child :
         childrenOf(explorer_, random_, parent,
                    {kBroadMaxPositionsOfParent, quest_.needs.checkerboard, std::nullopt}))
      consider(child, kBroadMaxPositions);
  }

 private:
  bool isNearlyYoung(GameId value) {
    if (store_.birthday(value) != kCompleteDay + 1) return store_.birthday(value) <= kCompleteDay;
    const auto isOld = [&](GameId option) { return store_.birthday(option) == kCompleteDay; };
    return std::ranges::count_if(store_.options(value, Player::Left), isOld) +
               std::ranges::count_if(store_.options(value, Player::Right), isOld) ==
           1;
  }

  void consider(SmallPosition position, int maxPositions) {
    const auto explored = explorer_.explore(position, maxPositions);
    if (!explored) return;
    collector_.consider(explorer_, position, *explored);
    if ((quest_.needs.edgeFree && explored->edges != 0) || !isNearlyYoung(explored->value)) return;

    const auto [place, isNew] =
        places_.try_emplace(std::min(explored->value, store_.negate(explored->value)), kept_.size());
    if (isNew) kept_.emplace_back();
    kept_[place->second].meet(position);
  }

  GameStore& store_;
  Collector& collector_;
  Explorer explorer_;
  Random random_;
  Quest quest_{};
  std::vector<HeldBoard> kept_;
  tsl::robin_map<GameId, std::size_t> places_;
};

}  // namespace

void searchBroadly(const SearchTask& task) {
  BroadSearch search(task.store, task.collector, task.atlas, task.seed);
  for (int steps = 0; steps < kBroadStepsPerEffort * task.effort; steps += kChildrenPerParent)
    search.varyOneBoard();
}

}  // namespace konane
