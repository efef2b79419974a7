#pragma once

#include "base/budget.hpp"
#include "layout/carvalho_santos/plan.hpp"

namespace konane {

/// Lays out the plan's whole game. Refuses a board that would clearly have more stones than the budget
/// allows.
Construction layOut(const Plan& plan, Budget& budget);

/// Lays out the turning point for one option, with the mover standing on it.
Construction layOutTurningPoint(const Plan& plan, const PlanOption& option, int punishment, Budget& budget);

}  // namespace konane
