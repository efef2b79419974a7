#pragma once

#include "layout/crossbar/design.hpp"

namespace konane::crossbar {

/// Puts the stones of a design on a board. There is a sub-game for each option of each state, and those that
/// lead to the same state have the same focal point.
Construction layOut(const Plan& plan, const Design& design, Budget& budget);

}  // namespace konane::crossbar
