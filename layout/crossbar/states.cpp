#include "layout/crossbar/states.hpp"

#include <boost/pending/disjoint_sets.hpp>

namespace konane::crossbar {
namespace {

/// Gives the position as an ending, counted from a balance of 0.
std::optional<Ending> endingOf(const Plan& plan, const Position& position, Player mover) {
  if (position.integer) return Ending{signOf(mover) * *position.integer, std::nullopt};
  const auto loneInteger = [&](Player player) {
    const std::vector<PlanNode>& options = position.options[player];
    return options.size() == 1 ? plan.position(options[0]).integer : std::nullopt;
  };
  const auto own = loneInteger(mover);
  const auto other = loneInteger(opponent(mover));
  return own && other ? std::optional(Ending{signOf(mover) * *own, signOf(mover) * *other}) : std::nullopt;
}

/// A stone keeps its balance as it travels, so states that the player's moves join must share one. It is the
/// mildest that suits them all.
void settleBalances(const Plan& plan, std::vector<State>& states, Player player) {
  boost::disjoint_sets_with_storage<> joined(states.size());
  for (StateId id = 0; id < states.size(); ++id) {
    for (const StateId option : states[id].options[player]) joined.union_set(id, option);
  }
  const int sign = signOf(player);
  std::vector<std::int64_t> worst(states.size(), INT64_MAX);
  for (StateId id = 0; id < states.size(); ++id) {
    std::int64_t& shared = worst[joined.find_set(id)];
    shared = std::min(shared, sign * plan.position(states[id].node).bounds[player]);
  }
  for (StateId id = 0; id < states.size(); ++id) {
    State& state = states[id];
    const std::int64_t own = worst[joined.find_set(id)];
    state.balance[player] = sign * own;
    if (!state.ending || state.mover != player) continue;
    state.ending->own -= own;
    if (state.ending->other) *state.ending->other -= own;
  }
}

}  // namespace

std::vector<State> statesOf(const Plan& plan, Player first) {
  std::vector<State> states;
  std::vector<PerPlayer<std::optional<StateId>>> known(plan.positions.size());
  const auto stateFor = [&](PlanNode node, Player mover) {
    std::optional<StateId>& id = known[static_cast<std::size_t>(node)][mover];
    if (id) return *id;
    std::optional<Ending> ending = endingOf(plan, plan.position(node), mover);
    if (!ending && plan.readyEnding && !states.empty()) ending = plan.readyEnding(node, mover);
    states.push_back({node, mover, std::move(ending), {}, {}});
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
  for (const Player player : kPlayers) settleBalances(plan, states, player);
  return states;
}

}  // namespace konane::crossbar
