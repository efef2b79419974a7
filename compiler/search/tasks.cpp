// Within a round, each task reads the atlas as it stood at the start, and has a store and a seed of its own.
// The results are merged in the order of the tasks. So the outcome cannot depend on the threads.
#include "compiler/search/tasks.hpp"

#include "base/errors.hpp"
#include "base/tasks.hpp"
#include "compiler/game/portable_game.hpp"

namespace konane {

// Saving an atlas takes a second, so a round of its search is made some tens of seconds long.
RoundPlan roundForAtlas() {
  return {{annealHalves, annealHalves, evolveRareValues, evolveRareValues, assembleBoards}, 10};
}

RoundPlan roundForValue() {
  return {{assembleBoards, assembleBoards, evolveTowardGoal, evolveTowardGoal, evolveTowardGoal,
           evolveTowardGoal}};
}

RoundResult runRound(const RoundPlan& plan, const Atlas& atlas, GameStore& store, std::uint64_t seed,
                     const std::optional<Target>& target, const GameIds& similar) {
  const int count = static_cast<int>(plan.tasks.size());
  RoundResult round{std::vector<Collector::Finds>(count)};
  round.limit = limitReachedBy([&] {
    const PortableGame goal(store, target ? target->goal : GameId::Zero);
    std::vector<PortableGame> copies;
    copies.reserve(similar.size());
    for (const GameId value : similar) copies.emplace_back(store, value);
    runTasks(store.budget(), count, [&](int index, Budget& budget) {
      budget.check();
      GameStore own(budget);
      std::optional<Target> ownTarget = target;
      if (ownTarget) ownTarget->goal = goal.into(own);
      GameIds values;
      values.reserve(copies.size());
      for (const PortableGame& copy : copies) values.push_back(copy.into(own));
      Collector collector(own, atlas, ownTarget, values, round.finds[index]);
      plan.tasks[index]({own, collector, atlas, combineHash(combineHash(seed, atlas.history.rounds), index),
                         plan.length, ownTarget, values});
    });
  });
  return round;
}

}  // namespace konane
