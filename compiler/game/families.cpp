// These are the named families of games, each built by its definition. All games born by a day are found from
// those of the day before: a canonical form has no dominated option, so each of its sides is an antichain of
// older games.
#include "compiler/game/families.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace konane {
namespace {

GameId ordinalSum(GameStore& store, GameId base, GameId branch, std::map<GameId, GameId>& known) {
  if (const auto found = known.find(branch); found != known.end()) return found->second;
  const Budget::Level level(store.budget());
  Form form;
  for (const Player player : kPlayers) {
    form[player] = store.options(base, player);
    for (const GameId option : store.options(branch, player)) {
      form[player].push_back(ordinalSum(store, base, option, known));
    }
  }
  return known[branch] = store.make(std::move(form));
}

std::vector<GameIds> antichains(GameStore& store, const GameIds& games) {
  std::vector<GameIds> chains(1);
  for (const GameId game : games) {
    const std::size_t without = chains.size();
    for (std::size_t index = 0; index < without; ++index) {
      const auto confused = [&](GameId other) { return store.compare(game, other) == Order::Confused; };
      if (!std::ranges::all_of(chains[index], confused)) continue;
      chains.push_back(chains[index]);
      chains.back().push_back(game);
    }
  }
  return chains;
}

}  // namespace

GameId multiple(GameStore& store, std::int64_t times, GameId game) {
  if (times < 0) return store.negate(multiple(store, -times, game));
  if (times == 0) return GameId::Zero;
  const GameId half = multiple(store, times / 2, game);
  return store.add(store.add(half, half), times % 2 == 0 ? GameId::Zero : game);
}

GameId ordinalSum(GameStore& store, GameId base, GameId branch) {
  // A stalk of one colour only grows longer.
  const NumberUpStar* low = store.numberUpStar(base);
  const NumberUpStar* high = store.numberUpStar(branch);
  const auto isNimber = [](const NumberUpStar* value) {
    return value != nullptr && value->number == 0 && value->ups == 0;
  };
  if (isNimber(low) && isNimber(high)) return store.nimber(checkedAdd(low->star, high->star));
  if (store.isInteger(base) && store.isInteger(branch) && (low->number < 0) == (high->number < 0))
    return store.add(base, branch);
  std::map<GameId, GameId> known;
  return ordinalSum(store, base, branch, known);
}

Form plusMinus(GameStore& store, const GameIds& options) {
  Form form{options, {}};
  for (const GameId option : options) form.right.push_back(store.negate(option));
  return form;
}

GameId tiny(GameStore& store, GameId game) {
  return store.make(Form{{GameId::Zero}, {store.make(Form{{GameId::Zero}, {store.negate(game)}})}});
}

GameId upSum(GameStore& store, std::int64_t n) {
  GameId sum = GameId::Zero;
  for (std::int64_t term = 0; term < n; ++term) sum = store.make(Form{{sum}, {store.nimber(1)}});
  return sum;
}

std::int64_t integerBelow(GameStore& store, GameId game) {
  const std::int64_t floor = store.stop(game, Player::Right).floor();
  return store.atMost(store.number(floor), game) ? floor : checkedAdd(floor, -1);
}

std::int64_t integerAbove(GameStore& store, GameId game) { return -integerBelow(store, store.negate(game)); }

GameIds gamesBornBy(GameStore& store, int day) {
  if (day == 0) return {GameId::Zero};
  const std::vector<GameIds> sides = antichains(store, gamesBornBy(store, day - 1));
  GameIds games;
  std::set<GameId> seen;
  for (const GameIds& left : sides) {
    for (const GameIds& right : sides) {
      const GameId game = store.make(Form{left, right});
      if (seen.insert(game).second) games.push_back(game);
    }
  }
  std::ranges::stable_sort(games, {}, [&](GameId game) { return store.birthday(game); });
  return games;
}

}  // namespace konane
