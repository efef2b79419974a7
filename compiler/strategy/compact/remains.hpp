#pragma once

#include "compiler/strategy/compact/trials.hpp"
#include "layout/construction.hpp"

namespace konane {

/// Keeps those of a pruned board's annotations that are still true: the stones that are left, and the options
/// that their exchanges still reach with their exact values. `games` are in `store`, one for each `PlanNode`.
Construction trueRemains(Construction layout, GameStore& store, const GameIds& games, Trials& trials);

}  // namespace konane
