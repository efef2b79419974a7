#pragma once

#include <span>

#include "compiler/game/game_graph.hpp"
#include "compiler/strategy/built_board.hpp"

namespace konane {

/// One row of the table of strategies, which feeds the flag, the spec key, the schema and the help.
struct StrategyRow {
  Strategy strategy;
  std::string_view name;
  std::string_view help;
  bool givesCheckerboards;
  BuiltBoard (*construct)(GameStore&, const GameGraph&);  // This is null for `compact`, which searches.
};

std::span<const StrategyRow> strategyTable();

/// Throws if the strategy cannot give what is asked for.
void requireSuitable(Strategy strategy, bool checkerboard, int effort);

/// Lays a game out by any strategy but `compact`. The board never depends on its edge.
BuiltBoard construct(Strategy strategy, GameStore& store, const GameGraph& graph);

}  // namespace konane
