// This file finds the integers that the crossbar needs, and docs/crossbar.md proves that they are enough. A
// position's bounds are the nearest integers that have it and all below it between them. A window is just
// deep enough to make a column that a lane must cross a gift horse.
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

/// No window need be deeper than `swing`.
std::int64_t windowDepth(GameStore& store, GameId position, Player player, GameId other, std::int64_t bonus,
                         std::int64_t swing) {
  const auto isHarmful = [&](std::int64_t depth) {
    const GameId left =
        depth == bonus ? other : store.add(other, store.number(signOf(player) * (bonus - depth)));
    return store.atLeastAsGood(player, left, position);
  };
  if (!isHarmful(0)) return 0;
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
  crossbar::Plan plan{std::vector<crossbar::Position>(graph.size()), ordersOf(store, graph), {}};
  for (const GameGraph::Vertex vertex : graph.optionsFirst()) {
    auto& [integer, options, bounds] = plan.positions[vertex];
    integer = graph.integer(vertex);
    bounds = {integerBelow(store, graph.game(vertex)), integerAbove(store, graph.game(vertex))};
    for (const Player player : kPlayers) {
      for (const GameGraph::Vertex option : graph.options(vertex, player)) {
        options[player].push_back(static_cast<PlanNode>(option));
        bounds.left = std::min(bounds.left, plan.positions[option].bounds.left);
        bounds.right = std::max(bounds.right, plan.positions[option].bounds.right);
      }
    }
  }
  const PerPlayer<std::int64_t> whole = plan.positions[GameGraph::kRoot].bounds;
  if (whole.left < -kLargestBalance || whole.right > kLargestBalance) return std::nullopt;
  plan.windowDepth = [&store, &graph, whole](PlanNode position, Player player, PlanNode other,
                                             std::int64_t bonus) {
    const auto gameAt = [&](PlanNode node) { return graph.game(static_cast<GameGraph::Vertex>(node)); };
    return windowDepth(store, gameAt(position), player, gameAt(other), bonus, whole.right - whole.left);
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
