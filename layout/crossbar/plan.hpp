#pragma once

#include <functional>
#include <optional>

#include "base/players.hpp"
#include "layout/construction.hpp"
#include "layout/crossbar/parts.hpp"

namespace konane::crossbar {

struct Position {
  std::optional<std::int64_t> integer;  // An integer has no options in the plan.
  PerPlayer<std::vector<PlanNode>> options;
  /// These are the nearest integers that have this position, and all below it, between them.
  PerPlayer<std::int64_t> bounds;
};

/// A game's graph, with the integers that the crossbar needs. It holds no game values. Node 0 is the whole
/// game.
struct Plan {
  std::vector<Position> positions;
  /// Each of these lists all nodes, every parent before its options. The rows start in the best such order.
  std::vector<std::vector<PlanNode>> orders;
  /// Gives the fewest free moves that the player must lose with `other`, and `bonus` free moves besides, for
  /// it to be harmless as an option of `position`.
  std::function<std::int64_t(PlanNode position, Player player, PlanNode other, std::int64_t bonus)>
      windowDepth;
  /// If this is set, it may offer a ready-made ending for the player's arrival, counted from a balance of 0.
  /// Its integer is no worse for that player than the position's bound.
  std::function<std::optional<Ending>(PlanNode position, Player player)> readyEnding{};

  [[nodiscard]] const Position& position(PlanNode node) const {
    return positions[static_cast<std::size_t>(node)];
  }
};

}  // namespace konane::crossbar
