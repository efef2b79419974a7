// The atlas grows in rounds. Within a round, each task reads the atlas as it stood at the start and has a
// seed of its own, and the results are merged in the order of the tasks. So the outcome cannot depend on the
// threads.
#include "compiler/search/atlas_builder.hpp"

#include "base/errors.hpp"
#include "base/threads.hpp"
#include "compiler/atlas/atlas_file.hpp"
#include "compiler/search/broad_search.hpp"
#include "compiler/search/enumeration.hpp"
#include "compiler/search/guided_search.hpp"
#include "compiler/search/half_search.hpp"
#include "compiler/search/nimber_search.hpp"

namespace konane {
namespace {

// These are the tasks of a round, the slowest first. Their number is fixed, and not that of the cores, so
// that every machine builds the same atlas.
constexpr std::array kSearches{searchHalves,    searchHalves, searchBroadly, searchBroadly,
                               searchForNimber, searchGuided, searchGuided,  searchGuided,
                               searchGuided,    searchGuided, searchGuided};
// These are kept besides the values of the exhaustive search, and take about half a megabyte.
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

/// Solves the boards of every size within the square, and strips of one or two rows that are twice as long.
void searchExhaustively(Atlas& atlas, const AtlasHistory& goal, std::vector<Budget>& budgets) {
  std::vector<BoardClass> classes;
  for (int height = goal.exhaustedSide; height > 0; --height) {
    for (int width = (height <= 2 ? 2 : 1) * goal.exhaustedSide; width >= height; --width)
      classes.push_back({width, height, goal.exhaustedStones});
  }
  // This tells the collector and the trimming what they must keep.
  atlas.history = {goal.exhaustedStones, goal.exhaustedSide, goal.seed, atlas.history.rounds};
  runTasks(atlas, static_cast<int>(classes.size()), budgets,
           [&](int index, GameStore& store, Collector& collector) {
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
           });
}

}  // namespace

void buildAtlas(Atlas& atlas, const AtlasGoal& wanted, Budget& budget,
                const std::function<void(const Atlas&)>& checkpoint, int effort) {
  if (wanted.stones < 0 || wanted.side < 1 || wanted.side > Explorer::kSide)
    refuse("an atlas is searched on sides from 1 to 11, and with no negative count of stones");
  const std::atomic<bool> never = false;
  std::vector<Budget> budgets(budget.cores().count, budget.helper(&never));
  budgets[0] = budget.helper(nullptr);
  const AtlasHistory goal{wanted.stones, wanted.side, wanted.seed, wanted.rounds};
  atlas.history.seed = goal.seed;
  if (!atlas.history.covers(goal)) {
    searchExhaustively(atlas, goal, budgets);
    checkpoint(atlas);
  }
  while (atlas.history.rounds < goal.rounds) {
    const std::uint64_t roundSeed = combineHash(goal.seed, atlas.history.rounds);
    runTasks(atlas, kSearches.size(), budgets, [&](int index, GameStore& store, Collector& collector) {
      kSearches[index](store, collector, atlas, combineHash(roundSeed, index), effort);
    });
    ++atlas.history.rounds;
    checkpoint(atlas);
  }
}

}  // namespace konane
