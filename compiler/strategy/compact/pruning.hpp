#pragma once

#include "compiler/strategy/compact/value_tester.hpp"
#include "layout/carvalho_santos/plan.hpp"

// These are the three steps that shrink a construction, in their order.
namespace konane {

/// Lowers each punishment, threat and taps of the plan as far as the solver allows, keeping `layout` up to
/// date.
void weaken(Plan& plan, Construction& layout, ValueTester& tester);

/// Deletes stones, rows and columns while the board keeps its value and there is work left. The stones that
/// remain keep their gadgets, and the sub-games are moved along, whether or not they still hold.
Construction prune(const Construction& construction, ValueTester& tester);

/// Keeps those of a pruned board's annotations that are still true: the stones that are left, and the options
/// that their exchanges still reach with their exact values. `games` are in `store`, one for each `PlanNode`.
Construction withTrueAnnotations(Construction layout, GameStore& store, const GameIds& games,
                                 ValueTester& tester);

}  // namespace konane
