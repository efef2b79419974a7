#pragma once

#include "compiler/game/game_graph.hpp"
#include "compiler/strategy/compact/shelf.hpp"

namespace konane {

/// Gives a board that is assembled from the shelf's, if it finds one with fewer stones than `toBeat`.
std::optional<TermBoard> assembledBoard(GameStore& store, const GameGraph& graph, Shelf& shelf,
                                        bool checkerboard, std::int64_t toBeat);

}  // namespace konane
