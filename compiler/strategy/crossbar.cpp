// This file finds the integers that the crossbar needs, and docs/crossbar.md proves that they are enough. The
// two balances are the nearest integers that have every position between them. A window is just deep enough
// to make a column that a lane must cross a gift horse.
#include "compiler/strategy/crossbar.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "compiler/game/families.hpp"
#include "compiler/strategy/carvalho_santos.hpp"
#include "layout/crossbar/drawing.hpp"

namespace konane {
namespace {

// A larger balance would overflow the coordinates, and its tap alone would have too many cells.
constexpr std::int64_t kLargestBalance = kMaxCells;

std::int64_t windowDepth(GameStore& store, GameId position, Player player, GameId other, std::int64_t swing) {
  const auto isHarmful = [&](std::int64_t depth) {
    return store.atLeastAsGood(player, store.subtract(other, store.number(signOf(player) * depth)), position);
  };
  if (!store.atLeastAsGood(player, other, position)) return 0;
  std::int64_t harmful = 0;
  std::int64_t harmless = swing;
  // Most windows are shallow, so the search starts with small steps.
  while (harmless - harmful > 1) {
    const std::int64_t depth = std::min(2 * harmful + 1, (harmful + harmless) / 2);
    (isHarmful(depth) ? harmful : harmless) = depth;
  }
  return harmless;
}

/// Going depth first keeps columns short where few positions are shared, and going by birthday where many
/// are.
std::vector<std::vector<PlanNode>> ordersOf(const GameStore& store, const GameGraph& graph) {
  std::vector<PlanNode> depthFirst;
  for (const GameGraph::Vertex vertex : graph.optionsFirst())
    depthFirst.push_back(static_cast<PlanNode>(vertex));
  std::ranges::reverse(depthFirst);
  std::vector<PlanNode> oldestFirst = depthFirst;
  std::ranges::stable_sort(oldestFirst, std::greater(), [&](PlanNode node) {
    return store.birthday(graph.game(static_cast<GameGraph::Vertex>(node)));
  });
  if (oldestFirst == depthFirst) return {depthFirst};
  return {depthFirst, oldestFirst};
}

std::optional<crossbar::Plan> planCrossbar(GameStore& store, const GameGraph& graph) {
  crossbar::Plan plan{
      std::vector<crossbar::Position>(graph.size()), ordersOf(store, graph), {INT64_MAX, INT64_MIN}, {}};
  for (GameGraph::Vertex vertex = 0; vertex < graph.size(); ++vertex) {
    plan.positions[vertex].integer = graph.integer(vertex);
    for (const Player player : kPlayers) {
      for (const GameGraph::Vertex option : graph.options(vertex, player))
        plan.positions[vertex].options[player].push_back(static_cast<PlanNode>(option));
    }
    plan.balance.left = std::min(plan.balance.left, integerBelow(store, graph.game(vertex)));
    plan.balance.right = std::max(plan.balance.right, integerAbove(store, graph.game(vertex)));
  }
  if (plan.balance.left < -kLargestBalance || plan.balance.right > kLargestBalance) return std::nullopt;
  plan.windowDepth = [&store, &graph, swing = plan.swing()](PlanNode position, Player player,
                                                            PlanNode other) {
    const auto gameAt = [&](PlanNode node) { return graph.game(static_cast<GameGraph::Vertex>(node)); };
    return windowDepth(store, gameAt(position), player, gameAt(other), swing);
  };
  return plan;
}

std::optional<crossbar::Design> designWithinLimit(const std::optional<crossbar::Plan>& plan, Budget& budget) {
  // A board that is not far over the default limit is still counted, since that takes under a second.
  const auto most = static_cast<double>(std::max(budget.limits().maxStones, Limits().maxStones));
  return plan ? crossbar::design(*plan, most, budget) : std::nullopt;
}

}  // namespace

std::optional<double> crossbarStones(GameStore& store, const GameGraph& graph) {
  const auto design = designWithinLimit(planCrossbar(store, graph), store.budget());
  return design ? std::optional(design->grid.stones) : std::nullopt;
}

BuiltBoard buildCrossbar(Workbench& bench, const GameGraph& graph, BoardNeeds needs) {
  // An integer has no options to share, and is one tap in either construction.
  if (graph.integer(GameGraph::kRoot)) return buildCarvalhoSantos(bench, graph, needs);
  Budget& budget = bench.store().budget();
  const auto plan = planCrossbar(bench.store(), graph);
  const auto design = designWithinLimit(plan, budget);
  if (!design)
    throw Error(LimitKind::Stones,
                fmt::format("the board would take far more than the limit of {} (see --max-stones)",
                            counted(budget.limits().maxStones, "stone")));
  requireFewStones(static_cast<std::uint64_t>(design->grid.stones), budget);
  return {crossbar::layOut(*plan, *design, budget), graph.games()};
}

}  // namespace konane
