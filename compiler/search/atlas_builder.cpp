#include "compiler/search/atlas_builder.hpp"

#include "base/errors.hpp"
#include "compiler/search/enumeration.hpp"

namespace konane {
namespace {

void solveEveryBoard(const BoardClass& boards, const SearchTask& task) {
  GameStore& store = task.store;
  task.collector.wantEveryValue();
  Enumeration enumeration(store, boards);
  for (int slice = 0; slice < enumeration.sliceCount(); ++slice) {
    enumeration.visitSlice(
        slice, [&](const Explorer& explorer, SmallPosition position, const Exploration& explored) {
          task.collector.consider(explorer, position, explored);
          // An ending is completed by a black stone, so the two colourings are not alike.
          if (explored.edges == 0 && store.birthday(explored.value) <= kCompleteDay)
            task.collector.consider(explorer, position.swapped(),
                                    {explored.visited.swapped(), store.negate(explored.value)});
        });
  }
}

/// Has a task for the boards of each size within the square, and for strips of one or two rows that are twice
/// as long.
RoundPlan exhaustiveRound(const ExhaustiveSearch& goal) {
  RoundPlan plan;
  for (int height = goal.side; height > 0; --height) {
    for (int width = (height <= 2 ? 2 : 1) * goal.side; width >= height; --width)
      plan.tasks.emplace_back(std::bind_front(solveEveryBoard, BoardClass{width, height, goal.stones}));
  }
  return plan;
}

}  // namespace

void buildAtlas(Atlas& atlas, const AtlasGoal& wanted, Budget& budget,
                const std::function<void(const Atlas&)>& checkpoint, const RoundPlan& plan) {
  if (wanted.stones < 0 || wanted.side < 1 || wanted.side > Explorer::kSide)
    refuse("an atlas is searched on sides from 1 to 11, and with no negative count of stones");
  GameStore store(budget);
  atlas.history.seed = wanted.seed;
  const auto run = [&](const RoundPlan& tasks, const std::function<void()>& recordAsDone) {
    const RoundResult round = runRound(tasks, atlas, store, wanted.seed);
    for (const Collector::Finds& finds : round.finds) atlas.merge(finds.entries);
    if (!round.limit) recordAsDone();
    budget.withoutDeadline([&] { checkpoint(atlas); });
    if (round.limit) throw Error(*round.limit);
  };
  if (const ExhaustiveSearch goal{wanted.stones, wanted.side}; !atlas.history.covers(goal))
    run(exhaustiveRound(goal), [&] { atlas.history.add(goal); });
  while (atlas.history.rounds < wanted.rounds) run(plan, [&] { ++atlas.history.rounds; });
}

}  // namespace konane
