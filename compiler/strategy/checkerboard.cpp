// The construction on the checkerboard needs only two integers, which have every position of the game between
// them. They take the place of -h and h in the proof of docs/checkerboard.md.
#include "compiler/strategy/checkerboard.hpp"

#include "compiler/game/families.hpp"
#include "layout/checkerboard/placement.hpp"

namespace konane {

std::optional<Construction> checkerboardWithin(GameStore& store, const GameGraph& graph,
                                               std::int64_t mostStones) {
  checkerboard::Plan plan{std::vector<checkerboard::Position>(graph.size()), {}, {INT64_MAX, INT64_MIN}};
  for (const GameGraph::Vertex vertex : graph.optionsFirst()) {
    plan.optionsFirst.push_back(static_cast<PlanNode>(vertex));
    plan.positions[vertex].integer = graph.integer(vertex);
    for (const Player player : kPlayers) {
      for (const GameGraph::Vertex option : graph.options(vertex, player))
        plan.positions[vertex].options[player].push_back(static_cast<PlanNode>(option));
    }
    plan.bounds = {std::min(plan.bounds.left, integerBelow(store, graph.game(vertex))),
                   std::max(plan.bounds.right, integerAbove(store, graph.game(vertex)))};
  }
  return checkerboard::layOut(plan, mostStones, store.budget());
}

BuiltBoard buildCheckerboard(GameStore& store, const GameGraph& graph) {
  const auto most =
      static_cast<std::int64_t>(std::min<std::uint64_t>(store.budget().mostStonesCounted(), kMaxCells));
  std::optional<Construction> layout = checkerboardWithin(store, graph, most);
  if (!layout) refuseFarTooManyStones(store.budget());
  return {*std::move(layout), graph.games()};
}

}  // namespace konane
