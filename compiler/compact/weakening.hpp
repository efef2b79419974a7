#pragma once

#include "compiler/compact/trials.hpp"
#include "layout/plan.hpp"

namespace konane {

/// Lowers each punishment, threat and taps of the plan as far as the solver allows, keeping `layout` up to
/// date.
void weaken(Plan& plan, PlanNode root, Construction& layout, Trials& trials);

}  // namespace konane
