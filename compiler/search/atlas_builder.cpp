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

/// Runs the tasks against the atlas as it stands, each with a new store, and gives what they found in order.
std::vector<Harvest> runTasks(int count, Budget& budget,
                              const std::function<Harvest(int, GameStore&)>& task) {
  const std::atomic<bool> never = false;
  std::vector<Harvest> found(count);
  std::atomic<int> next = 0;
  runOnDeepStacks(std::min(count, budget.cores().count), [&](int thread) {
    Budget own = budget.helper(thread == 0 ? nullptr : &never);
    for (int index = next++; index < count; index = next++) {
      GameStore store(own);
      found[index] = task(index, store);
    }
  });
  return found;
}

/// Ties are broken by the order of reading, so the search goes on from exactly what a resumed one would read.
void reread(Atlas& atlas, Budget& budget) { atlas = parseAtlas(atlasText(atlas), "", budget); }

void mergeAndTrim(Atlas& atlas, const std::vector<Harvest>& found, Budget& budget) {
  for (const Harvest& part : found) atlas.merge(part.entries);
  atlas.trim(kCompleteDay, kLaterValuesKept);
  reread(atlas, budget);
}

/// Solves the boards of every size within the square, and strips of one or two rows that are twice as long.
void searchExhaustively(Atlas& atlas, const AtlasHistory& goal, Budget& budget) {
  std::vector<BoardClass> classes;
  for (int height = goal.exhaustedSide; height > 0; --height) {
    for (int width = (height <= 2 ? 2 : 1) * goal.exhaustedSide; width >= height; --width)
      classes.push_back({width, height, goal.exhaustedStones});
  }
  // This tells the collector and the trimming what they must keep.
  atlas.history = {goal.exhaustedStones, goal.exhaustedSide, goal.seed, atlas.history.rounds};
  const auto solveClass = [&](int index, GameStore& store) {
    Collector collector(store, atlas);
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
    return collector.take();
  };
  mergeAndTrim(atlas, runTasks(static_cast<int>(classes.size()), budget, solveClass), budget);
}

}  // namespace

void buildAtlas(Atlas& atlas, const AtlasGoal& wanted, Budget& budget,
                const std::function<void(const Atlas&)>& checkpoint, int effort) {
  if (wanted.stones < 0 || wanted.side < 1 || wanted.side > Explorer::kSide)
    refuse("an atlas is searched on sides from 1 to 11, and with no negative count of stones");
  const AtlasHistory goal{wanted.stones, wanted.side, wanted.seed, wanted.rounds};
  atlas.history.seed = goal.seed;
  if (!atlas.history.covers(goal)) {
    searchExhaustively(atlas, goal, budget);
    checkpoint(atlas);
  }
  while (atlas.history.rounds < goal.rounds) {
    const std::uint64_t roundSeed = combineHash(goal.seed, atlas.history.rounds);
    const auto search = [&](int index, GameStore& store) {
      Collector collector(store, atlas);
      kTasksForAtlas[index]({store, collector, atlas, combineHash(roundSeed, index), effort, std::nullopt});
      return collector.take();
    };
    mergeAndTrim(atlas, runTasks(kTasksForAtlas.size(), budget, search), budget);
    ++atlas.history.rounds;
    checkpoint(atlas);
  }
}

std::vector<AtlasEntry> runAimedRound(Atlas& atlas, GameStore& store, const Aim& aim, std::uint64_t seed,
                                      int effort) {
  Budget& budget = store.budget();
  const PortableGame goal(store, aim.goal);
  const std::uint64_t roundSeed = combineHash(seed, atlas.history.rounds);
  const auto search = [&](int index, GameStore& own) {
    const Aim ownAim{goal.into(own), aim.needs, aim.box};
    Collector collector(own, atlas, ownAim);
    kTasksWithAim[index]({own, collector, atlas, combineHash(roundSeed, index), effort, ownAim});
    return collector.take();
  };
  std::vector<AtlasEntry> best;
  for (const Harvest& part : runTasks(kTasksWithAim.size(), budget, search)) {
    atlas.merge(part.entries);
    if (part.best) best.push_back(*part.best);
  }
  ++atlas.history.rounds;
  // The round is done, so it is not lost to a limit now.
  budget.withoutDeadline([&] { reread(atlas, budget); });
  return best;
}

}  // namespace konane
