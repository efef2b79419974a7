#pragma once

#include "compiler/search/collector.hpp"

// A round of the guided search is made of these tasks. Each shows the collector whatever it meets.
namespace konane {

/// What one task works with. It has its store and its collector to itself, and only reads the atlas.
struct SearchTask {
  GameStore& store;
  Collector& collector;
  const Atlas& atlas;
  std::uint64_t seed;
  int effort;              // The task takes time in proportion to this.
  std::optional<Aim> aim;  // Without one, it picks values that the atlas lacks or has large boards for.
};

/// Anneals toward a goal from the board of a similar value.
void walkOverBoards(const SearchTask& task);

/// Anneals each player's lane apart from the other's. It reaches values that have too many options for a walk
/// over whole boards.
void walkOverHalves(const SearchTask& task);

/// Holds a board for each value near the goal, and goes on from the nearest. Without an aim, the goal is *4.
void advanceFrontier(const SearchTask& task);

/// Puts boards together from those of the options. Without an aim, it tries what is missing of day 3.
void assembleBoards(const SearchTask& task);

/// Looks for young values that are rare. It takes no aim.
void searchBroadly(const SearchTask& task);

}  // namespace konane
