#include "compiler/strategy/strategy.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "compiler/strategy/carvalho_santos.hpp"
#include "compiler/strategy/compact/compact.hpp"

namespace konane {
namespace {

constexpr auto kStrategies = std::to_array<StrategyRow>({
    {.strategy = Strategy::CarvalhoSantos,
     .name = "carvalho-santos",
     .help = "the paper's construction",
     .givesCheckerboards = false,
     .searches = false,
     .build = buildCarvalhoSantos},
    {.strategy = Strategy::Compact,
     .name = "compact",
     .help = "the smallest board that can be found",
     .givesCheckerboards = true,
     .searches = true,
     .build = buildCompact},
});

}  // namespace

void requireFewStones(const Board& board, const Budget& budget) {
  const std::uint64_t stones = board.stoneCount();
  if (stones <= budget.limits().maxStones) return;
  throw Error(LimitKind::Stones,
              fmt::format("the board would take {}, and the limit is {} (see --max-stones)",
                          counted(stones, "stone"), counted(budget.limits().maxStones, "stone")));
}

std::span<const StrategyRow> strategyTable() { return kStrategies; }

const StrategyRow& rowOf(Strategy strategy) {
  const auto* row = std::ranges::find(kStrategies, strategy, &StrategyRow::strategy);
  if (row == kStrategies.end()) refuse("there is no such strategy");
  return *row;
}

Strategy strategyNamed(std::string_view name) {
  std::vector<std::string> names;
  for (const StrategyRow& row : kStrategies) {
    if (row.name == name) return row.strategy;
    names.emplace_back(row.name);
  }
  refuse(fmt::format("unknown strategy '{}'; the strategies are {}", name, join(names, ", ")));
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
