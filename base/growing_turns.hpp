#pragma once

#include "base/allowance.hpp"

namespace konane {

/// Calls `round(steps)` with ever more steps, until it answers true. This is how several pieces of work share
/// the time when none knows how long it will take. Each round is four times as long as the one before, so
/// work that must start afresh repeats at most a third of what its last turn allows.
template <typename Round>
void inGrowingTurns(std::uint64_t firstSteps, Round round) {
  constexpr std::uint64_t kGrowth = 4;
  for (std::uint64_t steps = firstSteps; !round(steps);)
    steps = std::min(steps, Allowance::kEndless / kGrowth) * kGrowth;
}

}  // namespace konane
