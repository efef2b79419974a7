// This file finds the integers that the crossbar needs, and docs/crossbar.md proves that they are enough. A
// position's bounds are the nearest integers that have it and all below it between them. A window is just
// deep enough to make a column that a lane must cross a gift horse.
#include "compiler/strategy/crossbar.hpp"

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

/// A ready-made ending may be short of the position by an integer, which a tap makes up.
std::optional<crossbar::Ending> smallestEnding(GameStore& store, KnownBoards& known, GameId game) {
  // The atlas's endings are born by day 3, and so lie within the six integers from -3 up.
  constexpr int kIntegersTried = 6;
  const std::int64_t bound = integerBelow(store, game);
  std::optional<crossbar::Ending> best;
  for (int above = 0; above < kIntegersTried; ++above) {
    for (const auto& shape : known.endingsOf(store.subtract(game, store.number(bound + above)))) {
      const crossbar::Ending ending{above, std::nullopt, shape};
      if (crossbar::suitsColumn(*shape) && (!best || ending.stones() < best->stones())) best = ending;
    }
  }
  if (best) best->own += bound;
  return best;
}

std::optional<crossbar::Design> designWithin(const std::optional<crossbar::Plan>& plan,
                                             std::uint64_t mostStones, Budget& budget) {
  const auto most = static_cast<double>(mostStones);
  std::optional<crossbar::Design> design = plan ? crossbar::design(*plan, most, budget) : std::nullopt;
  return design && design->grid.stones <= most ? design : std::nullopt;
}

}  // namespace

std::optional<std::uint64_t> crossbarStones(GameStore& store, const GameGraph& graph,
                                            std::uint64_t mostStones) {
  if (graph.integer(GameGraph::kRoot)) return std::nullopt;
  const auto design = designWithin(planCrossbar(store, graph), mostStones, store.budget());
  return design ? std::optional(static_cast<std::uint64_t>(design->grid.stones)) : std::nullopt;
}

std::optional<Construction> crossbarWithin(GameStore& store, const GameGraph& graph, std::uint64_t mostStones,
                                           KnownBoards* known) {
  auto plan = planCrossbar(store, graph);
  if (plan && known != nullptr) {
    plan->readyEnding = [&](PlanNode node, Player mover) {
      const GameId game = graph.game(static_cast<GameGraph::Vertex>(node));
      return smallestEnding(store, *known, mover == Player::Left ? game : store.negate(game));
    };
  }
  const auto design = designWithin(plan, mostStones, store.budget());
  if (!design) return std::nullopt;
  return crossbar::layOut(*plan, *design, store.budget());
}

BuiltBoard buildCrossbar(GameStore& store, const GameGraph& graph) {
  // An integer has no options to share, and is one tap in either construction.
  if (graph.integer(GameGraph::kRoot)) return buildCarvalhoSantos(store, graph);
  Budget& budget = store.budget();
  const auto plan = planCrossbar(store, graph);
  const auto design = designWithin(plan, budget.mostStonesCounted(), budget);
  if (!design) refuseFarTooManyStones(budget);
  requireFewStones(static_cast<std::uint64_t>(design->grid.stones), budget);
  return {crossbar::layOut(*plan, *design, budget), graph.games()};
}

}  // namespace konane
