#pragma once

#include "compiler/game/game_graph.hpp"
#include "compiler/strategy/compact/shelf.hpp"

namespace konane {

/// Each of these gives a board by the better of the two constructions, if it finds one with fewer stones than
/// `toBeat`. The first takes them as their own strategies do. The second uses the shelf's endings, and
/// prunes.
std::optional<TermBoard> plainConstruction(GameStore& store, const GameGraph& graph, std::int64_t toBeat);
std::optional<TermBoard> shrunkConstruction(GameStore& store, const GameGraph& graph, std::int64_t toBeat,
                                            Shelf& shelf, Allowance& time);

/// The proof of a larger construction on the checkerboard would not fit in the usual limit on memory.
inline constexpr std::int64_t kMostStonesOnCheckerboard = 25'000;

/// This does the same with the construction on the checkerboard.
std::optional<TermBoard> checkerboardConstruction(GameStore& store, const GameGraph& graph,
                                                  std::int64_t toBeat);

/// Estimates the stones of the paper's construction with the shelf's endings, before it is pruned.
double estimatedStones(GameStore& store, GameId game, Shelf& shelf);

}  // namespace konane
