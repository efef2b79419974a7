#pragma once

#include "compiler/game/game_graph.hpp"
#include "compiler/strategy/built_board.hpp"
#include "compiler/strategy/compact/known_boards.hpp"
#include "layout/carvalho_santos/plan.hpp"

namespace konane {

/// The strategy `carvalho-santos`. Its boards never depend on their edge.
BuiltBoard buildCarvalhoSantos(GameStore& store, const GameGraph& graph);

/// Builds Left's turning point to the graph's game, with every part present.
BuiltBoard buildTurningPoint(GameStore& store, const GameGraph& graph);

/// Gives each position and option the least strengths that the proof needs. Nodes are numbered as in the
/// graph. If known boards are given, lanes end in those where they can.
Plan planGame(GameStore& store, const GameGraph& graph, KnownBoards* known = nullptr);

}  // namespace konane
