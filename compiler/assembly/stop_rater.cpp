// By the definition of the order, a board equals the canonical form G if no Left move on it is >= G, if each
// Left option of G is <= some Left move, and if the same holds for Right.
#include "compiler/assembly/stop_rater.hpp"

namespace konane {

StopRater::StopRater(GameStore& store, GameId goal)
    : store_(store),
      goal_(goal),
      options_{store.sortedOptions(goal, Player::Left), store.sortedOptions(goal, Player::Right)} {}

StopRater::Rating StopRater::rate(const Stop& stop) {
  auto& known = known_[stop.player];
  if (const auto found = known.find(stop.value); found != known.end()) return found->second;
  Rating rating{0, store_.atLeastAsGood(stop.player, stop.value, goal_)};
  for (int index = 0; const GameId option : options_[stop.player]) {
    if (store_.atLeastAsGood(stop.player, stop.value, option)) rating.matched |= 1U << index;
    ++index;
  }
  return known[stop.value] = rating;
}

bool StopRater::isMetBy(PatternEvaluator& evaluator) {
  const std::vector<Stop>* stops = evaluator.stops();
  if (stops == nullptr) return false;
  PerPlayer<OptionSet> matched;
  for (const Stop& stop : *stops) {
    const Rating rating = rate(stop);
    if (rating.isTooGood) return false;
    matched[stop.player] |= rating.matched;
  }
  return matched == PerPlayer<OptionSet>{allOptions(Player::Left), allOptions(Player::Right)};
}

}  // namespace konane
