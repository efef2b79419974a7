#include "layout/crossbar/states.hpp"

namespace konane::crossbar {
namespace {

std::optional<Ending> endingOf(const Plan& plan, const Position& position, Player mover) {
  const auto gain = [&](std::int64_t integer) { return signOf(mover) * (integer - plan.balance[mover]); };
  if (position.integer) return Ending{gain(*position.integer), std::nullopt};
  const auto loneInteger = [&](Player player) {
    const std::vector<PlanNode>& options = position.options[player];
    return options.size() == 1 ? plan.position(options[0]).integer : std::nullopt;
  };
  const auto own = loneInteger(mover);
  const auto other = loneInteger(opponent(mover));
  return own && other ? std::optional(Ending{gain(*own), gain(*other)}) : std::nullopt;
}

}  // namespace

std::vector<State> statesOf(const Plan& plan, Player first) {
  std::vector<State> states;
  std::vector<PerPlayer<std::optional<StateId>>> known(plan.positions.size());
  const auto stateFor = [&](PlanNode node, Player mover) {
    std::optional<StateId>& id = known[static_cast<std::size_t>(node)][mover];
    if (id) return *id;
    states.push_back({node, mover, endingOf(plan, plan.position(node), mover), {}});
    return id.emplace(states.size() - 1);
  };
  for (StateId id = stateFor(PlanNode{}, first); id < states.size(); ++id) {
    if (states[id].ending) continue;
    for (const Player player : kPlayers) {
      for (const PlanNode option : plan.position(states[id].node).options[player]) {
        const StateId target = stateFor(option, player);
        states[id].options[player].push_back(target);
      }
    }
  }
  return states;
}

}  // namespace konane::crossbar
