// The atlas grows in rounds. Within a round, each task reads the atlas as it stood at the start and has a
// seed of its own, and the results are merged in the order of the tasks. So the outcome cannot depend on the
// threads.
#include "compiler/atlas/atlas_builder.hpp"

#include "base/threads.hpp"
#include "compiler/atlas/atlas_file.hpp"
#include "compiler/atlas/exhaustive_search.hpp"
#include "compiler/atlas/guided_search.hpp"
#include "compiler/atlas/half_search.hpp"

namespace konane {
namespace {

// This is fixed, and not the number of cores, so that every machine builds the same atlas.
constexpr int kTasksPerRound = 16;
// Searching by halves is slower, and is needed only for the values that have many options.
constexpr int kHalfSearchesPerRound = 4;
// This keeps the built-in atlas under a megabyte, which is read in about 20 ms.
constexpr std::size_t kLaterValuesKept = 5000;

/// Runs the tasks against the atlas as it stands, then merges what they found, in order.
void runTasks(Atlas& atlas, int count, std::vector<Budget>& budgets,
              const std::function<void(int, GameStore&, Collector&)>& task) {
  std::vector<Atlas> found(count);
  std::atomic<int> next = 0;
  runOnDeepStacks(static_cast<int>(budgets.size()), [&](int thread) {
    for (int index = next++; index < count; index = next++) {
      GameStore store(budgets[thread]);
      Collector collector(store, atlas);
      task(index, store, collector);
      found[index] = collector.take();
    }
  });
  for (const Atlas& part : found) atlas.merge(part);
  atlas.trim(kCompleteDay, kLaterValuesKept);
  // Ties are broken by the order of reading, so go on from exactly what a resumed search would read.
  atlas = parseAtlas(atlasText(atlas), "", budgets[0]);
}

}  // namespace

void buildAtlas(Atlas& atlas, const AtlasBuildOptions& options, const Limits& limits,
                const std::function<void(const Atlas&)>& checkpoint) {
  std::vector<Budget> budgets(options.threads, Budget(limits));
  const AtlasHistory& goal = options.goal;
  atlas.history.seed = goal.seed;
  if (goal.exhaustedStones > atlas.history.exhaustedStones ||
      goal.exhaustedSide > atlas.history.exhaustedSide) {
    std::vector<Cell> sizes;
    for (int width = goal.exhaustedSide; width > 0; --width) {
      for (int height = width; height > 0; --height) sizes.push_back({width, height});
    }
    runTasks(atlas, static_cast<int>(sizes.size()), budgets,
             [&](int index, GameStore& store, Collector& collector) {
               searchExhaustively(store, collector, sizes[index].x, sizes[index].y, goal.exhaustedStones);
             });
    atlas.history.exhaustedStones = goal.exhaustedStones;
    atlas.history.exhaustedSide = goal.exhaustedSide;
    checkpoint(atlas);
  }
  while (atlas.history.rounds < goal.rounds) {
    const std::uint64_t roundSeed = combineHash(goal.seed, atlas.history.rounds);
    runTasks(atlas, kTasksPerRound, budgets, [&](int index, GameStore& store, Collector& collector) {
      const auto search = index < kHalfSearchesPerRound ? searchHalves : searchGuided;
      search(store, collector, atlas, combineHash(roundSeed, index), options.effort);
    });
    ++atlas.history.rounds;
    checkpoint(atlas);
  }
}

}  // namespace konane
