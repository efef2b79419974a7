#pragma once

#include "compiler/strategy/strategy.hpp"

namespace konane {

/// The strategy `crossbar`. Its boards never depend on their edge.
BuiltBoard buildCrossbar(Workbench& bench, const GameGraph& graph, BoardNeeds needs = {});

/// Counts the stones of that board without drawing it. Gives nothing if it is far over the limit on stones.
std::optional<double> crossbarStones(GameStore& store, const GameGraph& graph);

}  // namespace konane
