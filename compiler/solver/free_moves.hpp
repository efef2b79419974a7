#pragma once

#include <optional>

#include "base/budget.hpp"
#include "compiler/solver/position.hpp"

namespace konane {

/// How hard to look for a bound.
enum class Effort : std::uint8_t { Greedy, Wide, Patient };

/// Proves, if it can, that the live jumps are worth at least so many free moves (0 or more) to `prover`.
/// Adds the proof's footprint to `trail`.
std::optional<int> proveFreeMoves(Position& position, const LiveJumps& live, Content prover, Effort effort,
                                  Marks& trail, Budget& budget);

}  // namespace konane
