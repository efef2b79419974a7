#pragma once

#include "compiler/strategy/strategy.hpp"
#include "layout/carvalho_santos/plan.hpp"

namespace konane {

/// The strategy `carvalho-santos`. Its boards never depend on their edge.
BuiltBoard buildCarvalhoSantos(Workbench& bench, const GameGraph& graph, const Request& request = {});

/// Builds Left's turning point to the graph's game, with every part present.
BuiltBoard buildTurningPoint(GameStore& store, const GameGraph& graph);

/// Gives each position and option the least strengths that the proof needs. Nodes are numbered as in the
/// graph. If a shelf is given, lanes end in its endings where they can.
Plan planGame(GameStore& store, const GameGraph& graph, Shelf* shelf = nullptr);

}  // namespace konane
