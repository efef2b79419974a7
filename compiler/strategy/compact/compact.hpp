#pragma once

#include "compiler/strategy/strategy.hpp"

namespace konane {

/// The strategy `compact`: the smallest of an atlas entry, a sum of entries, and the construction pruned.
BuiltBoard buildCompact(Workbench& bench, const GameGraph& graph, BoardNeeds needs);

}  // namespace konane
