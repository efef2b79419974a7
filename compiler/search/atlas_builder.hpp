#pragma once

#include "compiler/atlas/atlas.hpp"
#include "konane/search.hpp"

namespace konane {

/// A round takes time in proportion to its effort.
inline constexpr int kUsualEffort = 40;

/// Carries the atlas's search on to the goal, calling `checkpoint` after each round. The result does not
/// depend on the number of threads, nor on where the search was stopped and resumed.
void buildAtlas(Atlas& atlas, const AtlasGoal& wanted, Budget& budget,
                const std::function<void(const Atlas&)>& checkpoint, int effort = kUsualEffort);

}  // namespace konane
