#include "compiler/strategy/strategy.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "compiler/strategy/carvalho_santos.hpp"
#include "compiler/strategy/compact/compact.hpp"
#include "compiler/strategy/crossbar.hpp"

namespace konane {
namespace {

constexpr auto kStrategies = std::to_array<StrategyRow>({
    {.strategy = Strategy::CarvalhoSantos,
     .name = "carvalho-santos",
     .help = "the paper's construction",
     .givesCheckerboards = false,
     .build = buildCarvalhoSantos},
    {.strategy = Strategy::Compact,
     .name = "compact",
     .help = "the smallest board that can be found",
     .givesCheckerboards = true,
     .build = buildCompact},
    {.strategy = Strategy::Crossbar,
     .name = "crossbar",
     .help = "a construction that shares positions, for large games",
     .givesCheckerboards = false,
     .build = buildCrossbar},
});

std::string crossbarAdvice(GameStore& store, const GameGraph& graph) {
  const std::optional<double> stones = crossbarStones(store, graph);
  if (!stones) return "the strategy crossbar would also be far too large";
  return "the strategy crossbar would take " + counted(static_cast<std::uint64_t>(*stones), "stone");
}

}  // namespace

void requireFewStones(std::uint64_t stones, const Budget& budget) {
  if (stones <= budget.limits().maxStones) return;
  throw Error(LimitKind::Stones,
              fmt::format("the board would take {}, and the limit is {}", counted(stones, "stone"),
                          counted(budget.limits().maxStones, "stone")));
}

void refuseFarTooManyStones(const Budget& budget) {
  throw Error(LimitKind::Stones, fmt::format("the board would take far more than the limit of {}",
                                             counted(budget.limits().maxStones, "stone")));
}

std::span<const StrategyRow> strategyTable() { return kStrategies; }

const StrategyRow& rowOf(Strategy strategy) {
  const auto* row = std::ranges::find(kStrategies, strategy, &StrategyRow::strategy);
  if (row == kStrategies.end()) refuse("there is no such strategy");
  return *row;
}

std::string_view nameOf(Strategy strategy) { return rowOf(strategy).name; }

Strategy strategyNamed(std::string_view name) {
  std::vector<std::string> names;
  for (const StrategyRow& row : kStrategies) {
    if (row.name == name) return row.strategy;
    names.emplace_back(row.name);
  }
  refuse(fmt::format("unknown strategy '{}'; the strategies are {}", name, join(names, ", ")));
}

BuiltBoard buildWithinLimits(const StrategyRow& row, Workbench& bench, const GameGraph& graph,
                             const Request& request) {
  try {
    BuiltBoard built = row.build(bench, graph, request);
    requireFewStones(built.layout.board.stoneCount(), bench.store().budget());
    return built;
  } catch (const Error& error) {
    const bool isTooLarge = error.limit() == LimitKind::Stones || error.limit() == LimitKind::Size;
    if (!isTooLarge || row.strategy != Strategy::CarvalhoSantos || graph.integer(GameGraph::kRoot)) throw;
    throw Error(error.limit().value(),
                fmt::format("{}; {}", error.what(), crossbarAdvice(bench.store(), graph)));
  }
}

const StrategyRow& chooseStrategy(std::optional<Strategy> asked, BoardNeeds needs) {
  const auto meetsNeeds = [&](const StrategyRow& row) {
    return !needs.checkerboard || row.givesCheckerboards;
  };
  const StrategyRow& first = *std::ranges::find_if(kStrategies, meetsNeeds);
  if (asked && !meetsNeeds(rowOf(*asked)))
    refuse(fmt::format("the {} strategy cannot give a checkerboard; use {}", rowOf(*asked).name, first.name));
  return asked ? rowOf(*asked) : first;
}

}  // namespace konane
