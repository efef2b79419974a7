#pragma once

#include "compiler/game/game_graph.hpp"
#include "compiler/strategy/built_board.hpp"

namespace konane {

/// The strategy `checkerboard`. Its boards never depend on their edge.
BuiltBoard buildCheckerboard(GameStore& store, const GameGraph& graph);

/// Gives that board, unless it takes more stones.
std::optional<Construction> checkerboardWithin(GameStore& store, const GameGraph& graph,
                                               std::int64_t mostStones);

}  // namespace konane
