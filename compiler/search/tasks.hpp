#pragma once

#include "compiler/search/collector.hpp"

// The guided search works in rounds, which are made of tasks. Each task shows a collector whatever it meets.
namespace konane {

/// What one task works with. It has its store and its collector to itself, and only reads the atlas.
struct SearchTask {
  GameStore& store;
  Collector& collector;
  const Atlas& atlas;
  std::uint64_t seed;
  int length;                    // The task takes about a second for each unit of this.
  std::optional<Target> target;  // Without one, it picks values that the atlas lacks or has large boards for.
  GameIds similar;               // These values of the atlas resemble the target, or one of its options.
};

/// Puts boards together from those of the options.
void assembleBoards(const SearchTask& task);
/// Changes boards at random, and goes on from those whose values are nearest to the target, which it needs.
void evolveTowardGoal(const SearchTask& task);
/// Does the same with the boards of young values that are seldom met. It takes no target.
void evolveRareValues(const SearchTask& task);
/// Anneals each player's lane apart from the other's, for the values of day 3. It takes no target.
void annealHalves(const SearchTask& task);

/// The tasks of a round. Their number is fixed, and not that of the cores, so that every machine finds the
/// same boards. The slowest come first, so that no core waits long for the last.
struct RoundPlan {
  std::vector<std::function<void(const SearchTask&)>> tasks;
  int length = 1;
};

/// `konane_bench tasks` measures what each task of these adds.
RoundPlan roundForAtlas();
RoundPlan roundForValue();

struct RoundResult {
  std::vector<Collector::Finds> finds;  // These are in the order of the tasks.
  std::optional<Error> limit;           // This has cut some tasks short.
};

/// Runs the tasks on all cores. The target and the similar values are games of `store`.
RoundResult runRound(const RoundPlan& plan, const Atlas& atlas, GameStore& store, std::uint64_t seed,
                     const std::optional<Target>& target = std::nullopt, const GameIds& similar = {});

}  // namespace konane
