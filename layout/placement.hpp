#pragma once

#include "layout/base/budget.hpp"
#include "layout/plan.hpp"

namespace konane {

/// The board for the plan's position `root`. Refuses one that would have more stones than the budget allows.
Construction layOut(const Plan& plan, PlanNode root, Budget& budget);

/// The turning point for one option, with the mover standing on it.
Construction layOutTurningPoint(const Plan& plan, const PlanOption& option, int punishment, Budget& budget);

}  // namespace konane
