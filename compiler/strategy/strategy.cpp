#include "compiler/strategy/strategy.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "compiler/strategy/carvalho_santos.hpp"
#include "compiler/strategy/checkerboard.hpp"
#include "compiler/strategy/crossbar.hpp"

namespace konane {
namespace {

constexpr auto kStrategies = std::to_array<StrategyRow>({
    {Strategy::CarvalhoSantos, "carvalho-santos", "the paper's construction", false, buildCarvalhoSantos},
    {Strategy::Compact, "compact", "the smallest board that can be found", true, nullptr},
    {Strategy::Crossbar, "crossbar", "a construction that shares positions, for large games", false,
     buildCrossbar},
    {Strategy::Checkerboard, "checkerboard", "a construction that is legal in traditional Konane", true,
     buildCheckerboard},
});

const StrategyRow& rowOf(Strategy strategy) {
  const auto* row = std::ranges::find(kStrategies, strategy, &StrategyRow::strategy);
  if (row == kStrategies.end()) refuse("there is no such strategy");
  return *row;
}

}  // namespace

void requireFewStones(std::uint64_t stones, const Budget& budget) {
  if (stones <= budget.limits().maxStones) return;
  throw Error(LimitKind::Stones,
              fmt::format("the board would take {}, and the limit is {}", counted(stones, "stone"),
                          counted(budget.limits().maxStones, "stone")));
}

void refuseFarTooManyStones(const Budget& budget) {
  throw Error(LimitKind::Stones, fmt::format("the board would take more than the limit of {}",
                                             counted(budget.limits().maxStones, "stone")));
}

std::span<const StrategyRow> strategyTable() { return kStrategies; }

std::string_view nameOf(Strategy strategy) { return rowOf(strategy).name; }

Strategy strategyNamed(std::string_view name) {
  std::vector<std::string> names;
  for (const StrategyRow& row : kStrategies) {
    if (row.name == name) return row.strategy;
    names.emplace_back(row.name);
  }
  refuse(fmt::format("unknown strategy '{}'; the strategies are {}", name, join(names, ", ")));
}

void requireSuitable(Strategy strategy, bool checkerboard, int effort) {
  const StrategyRow& row = rowOf(strategy);
  if (checkerboard && !row.givesCheckerboards)
    refuse(fmt::format("the {} strategy cannot give a checkerboard; use compact or checkerboard", row.name));
  if (effort < 0) refuse("the effort is a number of rounds, and cannot be negative");
  if (effort > 0 && row.construct != nullptr)
    refuse(fmt::format("the {} strategy does not search, so it takes no effort; use compact", row.name));
}

BuiltBoard construct(Strategy strategy, GameStore& store, const GameGraph& graph) {
  BuiltBoard built = rowOf(strategy).construct(store, graph);
  requireFewStones(built.layout.board.stoneCount(), store.budget());
  built.strategy = strategy;
  return built;
}

}  // namespace konane
