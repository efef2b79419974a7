#pragma once

#include "compiler/game/game_graph.hpp"
#include "layout/construction.hpp"

namespace konane {

/// Lays out a game that is no integer on a checkerboard, unless that takes more stones. The board never
/// depends on its edge.
std::optional<Construction> checkerboardWithin(GameStore& store, const GameGraph& graph,
                                               std::int64_t mostStones);

}  // namespace konane
