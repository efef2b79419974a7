#pragma once

#include "compiler/search/tasks.hpp"
#include "konane/search.hpp"

namespace konane {

/// Carries the atlas's search on to the goal, calling `checkpoint` after each round. The result does not
/// depend on the number of threads, nor on the rounds after which the search was stopped and resumed. At a
/// limit it hands `checkpoint` what the unfinished round has found, and then throws.
void buildAtlas(Atlas& atlas, const AtlasGoal& wanted, Budget& budget,
                const std::function<void(const Atlas&)>& checkpoint, const RoundPlan& plan = roundForAtlas());

}  // namespace konane
