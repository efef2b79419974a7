#pragma once

#include "compiler/strategy/strategy.hpp"

namespace konane {

/// The strategy `compact`: the smallest of a known board, a sum, and either construction.
BuiltBoard buildCompact(Workbench& bench, const GameGraph& graph, const Request& request);

}  // namespace konane
