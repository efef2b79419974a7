#pragma once

#include "layout/crossbar/parts.hpp"
#include "layout/crossbar/plan.hpp"

namespace konane::crossbar {

using StateId = std::size_t;

/// A position, and the player whose stone arrives at it.
struct State {
  PlanNode node{};
  Player mover = Player::Left;
  std::optional<Ending> ending;  // A state that is no ending has a row.
  PerPlayer<std::vector<StateId>> options;
  /// This is the balance of free moves while that player's stone travels, to this state or from it.
  PerPlayer<std::int64_t> balance;

  /// The state's switch changes the balance by this much.
  [[nodiscard]] std::int64_t swing() const { return balance.right - balance.left; }
};

/// Lists the states that play can reach. State 0 is the whole game, with a stone of `first` on its focal
/// point.
std::vector<State> statesOf(const Plan& plan, Player first);

}  // namespace konane::crossbar
