// The atlas grows in rounds. Within a round, each task reads the atlas as it stood at the start and has a
// seed of its own, and the results are merged in the order of the tasks. So the outcome cannot depend on the
// threads.
#include "compiler/search/atlas_builder.hpp"

#include "base/errors.hpp"
#include "base/threads.hpp"
#include "compiler/atlas/atlas_file.hpp"
#include "compiler/game/portable_game.hpp"
#include "compiler/search/enumeration.hpp"
#include "compiler/search/tasks.hpp"

namespace konane {
namespace {

// These are the tasks of a round, the slowest first. Their number is fixed, and not that of the cores, so
// that every machine builds the same atlas.
constexpr std::array kTasksForAtlas{walkOverHalves, walkOverHalves,  assembleBoards, searchBroadly,
                                    searchBroadly,  advanceFrontier, walkOverBoards, walkOverBoards,
                                    walkOverBoards, walkOverBoards,  walkOverBoards, walkOverBoards};
constexpr std::array kTasksWithAim{assembleBoards,  assembleBoards,  walkOverHalves,  walkOverHalves,
                                   advanceFrontier, advanceFrontier, advanceFrontier, advanceFrontier,
                                   walkOverBoards,  walkOverBoards};
// These are kept besides the values of the exhaustive search, and take about half a megabyte.
constexpr std::size_t kLaterValuesKept = 5000;

struct Round {
  std::vector<Harvest> found;  // These are in the order of the tasks.
  std::optional<Error> limit;  // This has cut some tasks short.
};

/// Runs the tasks against the atlas as it stands, each with a new store and a collector of its own. The aim
/// is a game of `store`.
Round runTasks(int count, const Atlas& atlas, GameStore& store, const std::optional<Aim>& aim,
               const std::function<void(int index, SearchTask task)>& run) {
  Budget& budget = store.budget();
  const auto goal = aim ? std::optional(PortableGame(store, aim->goal)) : std::nullopt;
  const std::atomic<bool> never = false;
  const int threads = std::min(count, budget.cores().count);
  Round round{std::vector<Harvest>(count), std::nullopt};
  std::vector<std::optional<Error>> limits(threads);
  std::atomic<int> next = 0;
  runOnDeepStacks(threads, [&](int thread) {
    Budget ownBudget = budget.helper(thread == 0 ? nullptr : &never);
    for (int index = next++; index < count && !limits[thread]; index = next++) {
      GameStore own(ownBudget);
      std::optional<Collector> collector;
      limits[thread] = limitReachedBy([&] {
        ownBudget.check();
        std::optional<Aim> ownAim = aim;
        if (ownAim && goal) ownAim->goal = goal->into(own);
        run(index, {own, collector.emplace(own, atlas, ownAim), atlas, 0, 0, ownAim});
      });
      if (collector) round.found[index] = collector->take();
    }
  });
  for (const std::optional<Error>& limit : limits) {
    if (limit) round.limit = limit;
  }
  return round;
}

Round runGuidedTasks(std::span<void (*const)(const SearchTask&)> tasks, const Atlas& atlas, GameStore& store,
                     const std::optional<Aim>& aim, std::uint64_t seed, int effort) {
  const std::uint64_t roundSeed = combineHash(seed, atlas.history.rounds);
  return runTasks(static_cast<int>(tasks.size()), atlas, store, aim, [&](int index, SearchTask task) {
    task.seed = combineHash(roundSeed, index);
    task.effort = effort;
    tasks[index](task);
  });
}

/// Ties are broken by the order of reading, so the search goes on from exactly what a resumed one would read.
/// What has been found is not lost to the time limit now.
void reread(Atlas& atlas, Budget& budget) {
  budget.withoutDeadline([&] { atlas = parseAtlas(atlasText(atlas), "", budget); });
}

/// Adds to the atlas those finds that are worth keeping. It takes away nothing but for a smaller board.
void mergeAndTrim(Atlas& atlas, const Round& round, Budget& budget) {
  Atlas grown = atlas;
  for (const Harvest& part : round.found) grown.merge(part.entries);
  grown.trim(kCompleteDay, kLaterValuesKept, atlas);
  atlas = std::move(grown);
  reread(atlas, budget);
}

/// Solves the boards of every size within the square, and strips of one or two rows that are twice as long.
std::optional<Error> searchExhaustively(Atlas& atlas, const ExhaustiveSearch& goal, GameStore& shared) {
  std::vector<BoardClass> classes;
  for (int height = goal.side; height > 0; --height) {
    for (int width = (height <= 2 ? 2 : 1) * goal.side; width >= height; --width)
      classes.push_back({width, height, goal.stones});
  }
  // The history tells the collector and the trimming what they must keep.
  const AtlasHistory before = atlas.history;
  atlas.history.add(goal);
  const auto solveClass = [&](int index, const SearchTask& task) {
    GameStore& store = task.store;
    Collector& collector = task.collector;
    Enumeration enumeration(store, classes[index]);
    for (int slice = 0; slice < enumeration.sliceCount(); ++slice) {
      enumeration.visitSlice(
          slice, [&](const Explorer& explorer, SmallPosition position, const Exploration& explored) {
            collector.consider(explorer, position, explored);
            // An ending is completed by a black stone, so the two colourings are not alike.
            if (explored.edges == 0 && store.birthday(explored.value) <= kCompleteDay)
              collector.consider(explorer, position.swapped(),
                                 {explored.visited.swapped(), store.negate(explored.value), 0});
          });
    }
  };
  const Round round = runTasks(static_cast<int>(classes.size()), atlas, shared, std::nullopt, solveClass);
  mergeAndTrim(atlas, round, shared.budget());
  if (round.limit) atlas.history = before;
  return round.limit;
}

}  // namespace

void buildAtlas(Atlas& atlas, const AtlasGoal& wanted, Budget& budget,
                const std::function<void(const Atlas&)>& checkpoint, int effort) {
  if (wanted.stones < 0 || wanted.side < 1 || wanted.side > Explorer::kSide)
    refuse("an atlas is searched on sides from 1 to 11, and with no negative count of stones");
  GameStore store(budget);
  const auto finishRound = [&](const std::optional<Error>& limit) {
    budget.withoutDeadline([&] { checkpoint(atlas); });
    if (limit) throw Error(*limit);
  };
  atlas.history.seed = wanted.seed;
  if (const ExhaustiveSearch goal{wanted.stones, wanted.side}; !atlas.history.covers(goal))
    finishRound(searchExhaustively(atlas, goal, store));
  while (atlas.history.rounds < wanted.rounds) {
    const Round round = runGuidedTasks(kTasksForAtlas, atlas, store, std::nullopt, wanted.seed, effort);
    mergeAndTrim(atlas, round, budget);
    if (!round.limit) ++atlas.history.rounds;
    finishRound(round.limit);
  }
}

AimedRound runAimedRound(Atlas& atlas, GameStore& store, const Aim& aim, std::uint64_t seed, int effort) {
  const Round round = runGuidedTasks(kTasksWithAim, atlas, store, aim, seed, effort);
  AimedRound result{{}, round.limit};
  for (const Harvest& part : round.found) {
    atlas.merge(part.entries);
    if (part.best) result.boards.push_back(*part.best);
  }
  // A round that was cut short counts too, so that a run with the same time limit does not merely repeat it.
  ++atlas.history.rounds;
  reread(atlas, store.budget());
  return result;
}

}  // namespace konane
