#pragma once

#include "compiler/search/aim.hpp"
#include "konane/search.hpp"

namespace konane {

/// A round takes time in proportion to its effort.
inline constexpr int kUsualEffort = 40;
inline constexpr int kEffortWithAim = 4;

/// Carries the atlas's search on to the goal, calling `checkpoint` after each round. The result does not
/// depend on the number of threads, nor on where the search was stopped and resumed.
void buildAtlas(Atlas& atlas, const AtlasGoal& wanted, Budget& budget,
                const std::function<void(const Atlas&)>& checkpoint, int effort = kUsualEffort);

/// Runs one round of the same search for one value, which is a game of `store`. Gives each task's smallest
/// board for it.
std::vector<AtlasEntry> runAimedRound(Atlas& atlas, GameStore& store, const Aim& aim, std::uint64_t seed,
                                      int effort);

}  // namespace konane
