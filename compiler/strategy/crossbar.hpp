#pragma once

#include "compiler/strategy/strategy.hpp"

namespace konane {

/// The strategy `crossbar`. Its boards never depend on their edge.
BuiltBoard buildCrossbar(Workbench& bench, const GameGraph& graph, const Request& request = {});

/// Counts the stones of that board without drawing it. Gives nothing if it is far over the limit on stones.
std::optional<double> crossbarStones(GameStore& store, const GameGraph& graph);

/// Lays out a game that is no integer, unless that takes more stones. If a shelf is given, columns end in its
/// endings where they can.
std::optional<Construction> crossbarWithin(GameStore& store, const GameGraph& graph, double mostStones,
                                           Shelf* shelf = nullptr);

}  // namespace konane
