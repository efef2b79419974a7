#pragma once

#include <optional>

#include "base/budget.hpp"
#include "base/players.hpp"
#include "layout/construction.hpp"

namespace konane::checkerboard {

struct Position {
  std::optional<std::int64_t> integer;  // An integer has no options in the plan.
  PerPlayer<std::vector<PlanNode>> options;
};

/// A game's graph, with two integers. It holds no game values. Node 0 is the whole game.
struct Plan {
  std::vector<Position> positions;
  std::vector<PlanNode> optionsFirst;
  /// Every position lies between these, and each is the worse one for its player.
  PerPlayer<std::int64_t> bounds;
};

/// Gives nothing if the board would have more than `mostStones`.
std::optional<Construction> layOut(const Plan& plan, std::int64_t mostStones, Budget& budget);

}  // namespace konane::checkerboard
