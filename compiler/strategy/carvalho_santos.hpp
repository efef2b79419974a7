#pragma once

#include <functional>

#include "compiler/strategy/strategy.hpp"
#include "layout/carvalho_santos/plan.hpp"

namespace konane {

/// The strategy `carvalho-santos`. Its boards never depend on their edge.
BuiltBoard buildCarvalhoSantos(Workbench& bench, const GameGraph& graph, BoardNeeds needs = {});

/// Builds Left's turning point to the graph's game, with every part present.
BuiltBoard buildTurningPoint(GameStore& store, const GameGraph& graph);

/// Offers a ready-made ending for a position at which the player's stone arrives.
using EndingSource = std::function<std::optional<Shape>(GameId, Player)>;

/// Gives each position and option the least strengths that the proof needs. Nodes are numbered as in the
/// graph.
Plan planGame(GameStore& store, const GameGraph& graph, const EndingSource& endings = {});

}  // namespace konane
