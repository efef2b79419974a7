#pragma once

#include "compiler/game/game_graph.hpp"
#include "compiler/strategy/built_board.hpp"
#include "compiler/strategy/compact/known_boards.hpp"

namespace konane {

/// The strategy `crossbar`. Its boards never depend on their edge.
BuiltBoard buildCrossbar(GameStore& store, const GameGraph& graph);

/// Counts the stones of that board without drawing it. Gives nothing if they are too many, or for an integer.
std::optional<std::uint64_t> crossbarStones(GameStore& store, const GameGraph& graph,
                                            std::uint64_t mostStones);

/// Lays out a game that is no integer, unless that takes more stones. If known boards are given, columns end
/// in those where they can.
std::optional<Construction> crossbarWithin(GameStore& store, const GameGraph& graph, std::uint64_t mostStones,
                                           KnownBoards* known = nullptr);

}  // namespace konane
