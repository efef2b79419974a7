#pragma once

#include "compiler/search/aim.hpp"
#include "konane/search.hpp"

namespace konane {

/// A round takes time in proportion to its effort.
inline constexpr int kUsualEffort = 40;
inline constexpr int kEffortWithAim = 4;

/// Carries the atlas's search on to the goal, calling `checkpoint` after each round. The result does not
/// depend on the number of threads, nor on the rounds after which the search was stopped and resumed. At a
/// limit it hands `checkpoint` what the unfinished round has found, and then throws.
void buildAtlas(Atlas& atlas, const AtlasGoal& wanted, Budget& budget,
                const std::function<void(const Atlas&)>& checkpoint, int effort = kUsualEffort);

struct AimedRound {
  std::vector<AtlasEntry> boards;  // Each task gives its smallest board of the value, if it has met one.
  std::optional<Error> limit;      // This has cut the round short. The atlas has what was found until then.
};

/// Runs one round of the same search for one value, which is a game of `store`.
AimedRound runAimedRound(Atlas& atlas, GameStore& store, const Aim& aim, std::uint64_t seed, int effort);

}  // namespace konane
