// Any order of rows will do in which each parent stands above its options. The plan suggests a few. The best
// of those is then improved by moving one row at a time, for as long as that saves stones.
#include "layout/crossbar/design.hpp"

#include <algorithm>
#include <utility>

namespace konane::crossbar {
namespace {

// Trying an order takes time in proportion to the board's stones. This many in all take about 0.05 s.
constexpr double kStonesTried = 4'000'000;

std::vector<StateId> rowsInOrder(std::span<const State> states, std::span<const PlanNode> order) {
  std::vector<std::size_t> ranks(order.size());
  for (std::size_t rank = 0; rank < order.size(); ++rank) ranks[static_cast<std::size_t>(order[rank])] = rank;
  std::vector<StateId> rows;
  for (StateId state = 0; state < states.size(); ++state) {
    if (!states[state].ending) rows.push_back(state);
  }
  std::ranges::stable_sort(
      rows, {}, [&](StateId state) { return ranks[static_cast<std::size_t>(states[state].node)]; });
  return rows;
}

bool isParent(const State& parent, StateId child) {
  return std::ranges::count(parent.options.left, child) + std::ranges::count(parent.options.right, child) > 0;
}

/// Moves each row up past one row after another, and keeps the first order that is smaller.
void improve(const Plan& plan, Design& design, Budget& budget) {
  auto triesLeft = static_cast<std::int64_t>(kStonesTried / design.grid.stones);
  for (bool hasImproved = true; std::exchange(hasImproved, false);) {
    for (std::size_t moved = 2; moved < design.grid.rows.size() && triesLeft > 0; ++moved) {
      std::vector<StateId> rows = design.grid.rows;
      for (std::size_t at = moved;
           at > 1 && !isParent(design.states[rows[at - 1]], rows[at]) && triesLeft-- > 0; --at) {
        std::swap(rows[at - 1], rows[at]);
        std::optional<Grid> grid = arrange(plan, design.states, rows, design.grid.stones, budget);
        if (!grid || grid->stones >= design.grid.stones) continue;
        design.grid = *std::move(grid);
        hasImproved = true;
        break;
      }
    }
  }
}

}  // namespace

std::optional<Design> design(const Plan& plan, double mostStones, Budget& budget) {
  std::optional<Design> best;
  for (const Player first : kPlayers) {
    Design tried{statesOf(plan, first), {}};
    bool hasGrid = false;
    for (const std::vector<PlanNode>& order : plan.orders) {
      std::optional<Grid> grid =
          arrange(plan, tried.states, rowsInOrder(tried.states, order), mostStones, budget);
      if (grid && (!std::exchange(hasGrid, true) || grid->stones < tried.grid.stones))
        tried.grid = *std::move(grid);
    }
    if (!hasGrid) continue;
    improve(plan, tried, budget);
    if (!best || tried.grid.stones < best->grid.stones) best = std::move(tried);
  }
  return best;
}

}  // namespace konane::crossbar
