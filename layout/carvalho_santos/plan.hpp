#pragma once

#include "layout/carvalho_santos/gadgets.hpp"

namespace konane {

struct PlanOption {
  PlanNode target{};
  Player mover = Player::Left;
  TurningStrengths strengths;
};

struct PlanPosition {
  std::int64_t birthday = 0;
  std::optional<std::int64_t> integer;  // An integer has no options in the plan.
  PerPlayer<int> punishment;            // What an unwanted stop on that player's lane must cost.
  /// A small position that an arriving stone of that player completes, in place of a focal point with lanes.
  PerPlayer<std::optional<Shape>> readyEnding;
  PerPlayer<std::vector<PlanOption>> options;

  /// Points to each punishment and each strength of an option, so that they can be changed in place.
  std::vector<int*> strengths();
};

/// A game's graph, with the strength that each gadget needs. It holds no game values. Node 0 is the whole
/// game.
struct Plan {
  std::vector<PlanPosition> positions;
  std::vector<PlanNode> optionsFirst;  // Each node comes after all of its options.
  std::int64_t setAside = 0;  // These free moves stand apart, and every position is planned without them.

  PlanPosition& position(PlanNode node) { return positions[static_cast<std::size_t>(node)]; }
  [[nodiscard]] const PlanPosition& position(PlanNode node) const {
    return positions[static_cast<std::size_t>(node)];
  }

  /// Estimates the stones of each node's board, with what is set aside in the first, by counting its gadgets
  /// and the shortest lanes between them.
  [[nodiscard]] std::vector<double> predictStones() const;
  /// Estimates the steps that the solver spends on the turning points, which is most of its work on a hard
  /// board.
  [[nodiscard]] double predictSolverSteps() const;
};

}  // namespace konane
