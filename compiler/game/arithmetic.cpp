// Order, negation and sum follow their definitions: G <= H unless some Left option of G is >= H or some Right
// option of H is <= G, and a move in a sum is a move in one of its terms. Results are remembered by handle.
//
// Three theorems give shortcuts. If G <= H, then each stop of G is at most the same stop of H; and if G's
// Left stop is below H's Right stop, then G < H. Number avoidance says that a comparison need not look at
// moves in a number while the other game is not one. Number translation says the same of a sum.
#include <algorithm>

#include "compiler/game/game_store.hpp"

namespace konane {

bool GameStore::atMost(GameId game, GameId other) {
  if (game == other) return true;
  budget_.tick();
  const Node& low = node(game);
  const Node& high = node(other);
  if (low.value && high.value) return low.value->isAtMost(*high.value);
  if (low.stops.left < high.stops.right) return true;
  if (low.stops.left > high.stops.left || low.stops.right > high.stops.right) return false;
  const std::uint64_t key = pairKey(game, other);
  if (const auto found = comparisons_.find(key); found != comparisons_.end()) return found->second;

  const Budget::Level level(budget_);
  const auto leftWins = [&](GameId option) { return atMost(other, option); };
  const auto rightWins = [&](GameId option) { return atMost(option, game); };
  const bool holds = (isNumber(game) || std::ranges::none_of(options(game, Player::Left), leftWins)) &&
                     (isNumber(other) || std::ranges::none_of(options(other, Player::Right), rightWins));
  comparisons_.emplace(key, holds);
  return holds;
}

Order GameStore::compare(GameId game, GameId other) {
  if (game == other) return Order::Equal;
  if (atMost(game, other)) return Order::Less;
  return atMost(other, game) ? Order::Greater : Order::Confused;
}

GameId GameStore::negate(GameId game) {
  if (const auto known = node(game).negative) return *known;
  const Budget::Level level(budget_);
  GameId negative{};
  if (const NumberUpStar* value = numberUpStar(game)) {
    negative = make(-*value);
  } else {
    Form form;
    for (const Player player : kPlayers) {
      for (const GameId option : options(game, opponent(player))) form[player].push_back(negate(option));
      std::ranges::sort(form[player]);
    }
    negative = internCanonical(form);
  }
  node(game).negative = negative;
  node(negative).negative = game;
  return negative;
}

GameId GameStore::add(GameId a, GameId b) {
  if (a > b) std::swap(a, b);
  if (a == GameId::Zero) return b;
  if (node(a).value && node(b).value) return make(*node(a).value + *node(b).value);
  if (node(a).negative == b) return GameId::Zero;
  if (const auto found = sums_.find(pairKey(a, b)); found != sums_.end()) return found->second;

  const Budget::Level level(budget_);
  Form form;
  for (const Player player : kPlayers) {
    for (const auto& [moved, fixed] : {std::pair(a, b), std::pair(b, a)}) {
      if (isNumber(moved)) continue;
      for (const GameId option : options(moved, player)) form[player].push_back(add(option, fixed));
    }
  }
  const GameId sum = make(std::move(form));
  sums_.emplace(pairKey(a, b), sum);
  return sum;
}

}  // namespace konane
