#pragma once

#include <functional>
#include <optional>

#include "base/budget.hpp"
#include "compiler/solver/position.hpp"

namespace konane {

/// How hard to look for a bound.
enum class Effort : std::uint8_t { Greedy, Wide, Patient };

/// May tell at once how many free moves some jumps give, if they are all the prover's.
using RunCounter = std::function<std::optional<int>(const LiveJumps&)>;

/// Proves, if it can, that the live jumps are worth at least so many free moves (0 or more) to `prover`.
/// Adds the proof's footprint to `trail`. The bound is only as sound as `countRun`.
std::optional<int> proveFreeMoves(Position& position, const LiveJumps& live, Content prover, Effort effort,
                                  Marks& trail, Budget& budget, const RunCounter& countRun = {});

}  // namespace konane
