#pragma once

#include "compiler/strategy/compact/trials.hpp"
#include "layout/carvalho_santos/plan.hpp"

namespace konane {

/// Lowers each punishment, threat and taps of the plan as far as the solver allows, keeping `layout` up to
/// date.
void weaken(Plan& plan, Construction& layout, Trials& trials);

}  // namespace konane
