#include "compiler/game/families.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace konane {
namespace {

Game ordinalSum(GameStore& store, Game base, Game branch, std::map<Game, Game>& known) {
  if (const auto found = known.find(branch); found != known.end()) return found->second;
  const Budget::Level level(store.budget());
  Form form;
  for (const Player player : kPlayers) {
    form[player] = store.options(base, player);
    for (const Game option : store.options(branch, player)) {
      form[player].push_back(ordinalSum(store, base, option, known));
    }
  }
  return known[branch] = store.make(std::move(form));
}

std::vector<Games> antichains(GameStore& store, const Games& games) {
  std::vector<Games> chains(1);
  for (const Game game : games) {
    const std::size_t without = chains.size();
    for (std::size_t index = 0; index < without; ++index) {
      const auto confused = [&](Game other) { return store.compare(game, other) == Order::Confused; };
      if (!std::ranges::all_of(chains[index], confused)) continue;
      chains.push_back(chains[index]);
      chains.back().push_back(game);
    }
  }
  return chains;
}

}  // namespace

Game multiple(GameStore& store, std::int64_t times, Game game) {
  if (times < 0) return store.negate(multiple(store, -times, game));
  if (times == 0) return Game::Zero;
  const Game half = multiple(store, times / 2, game);
  return store.add(store.add(half, half), times % 2 == 0 ? Game::Zero : game);
}

Game ordinalSum(GameStore& store, Game base, Game branch) {
  std::map<Game, Game> known;
  return ordinalSum(store, base, branch, known);
}

Form plusMinus(GameStore& store, const Games& options) {
  Form form{options, {}};
  for (const Game option : options) form.right.push_back(store.negate(option));
  return form;
}

Game tiny(GameStore& store, Game game) {
  return store.make(Form{{Game::Zero}, {store.make(Form{{Game::Zero}, {store.negate(game)}})}});
}

Game upSum(GameStore& store, std::int64_t n) {
  Game sum = Game::Zero;
  for (std::int64_t term = 0; term < n; ++term) sum = store.make(Form{{sum}, {store.nimber(1)}});
  return sum;
}

Game upPower(GameStore& store, std::int64_t n) {
  return store.subtract(upSum(store, n), upSum(store, n - 1));
}

std::int64_t integerBelow(GameStore& store, Game game) {
  const std::int64_t floor = store.stop(game, Player::Right).floor();
  return store.atMost(store.number(floor), game) ? floor : checkedAdd(floor, -1);
}

std::int64_t integerAbove(GameStore& store, Game game) { return -integerBelow(store, store.negate(game)); }

Games gamesBornBy(GameStore& store, int day) {
  if (day == 0) return {Game::Zero};
  const std::vector<Games> sides = antichains(store, gamesBornBy(store, day - 1));
  Games games;
  std::set<Game> seen;
  for (const Games& left : sides) {
    for (const Games& right : sides) {
      const Game game = store.make(Form{left, right});
      if (seen.insert(game).second) games.push_back(game);
    }
  }
  std::ranges::stable_sort(games, {}, [&](Game game) { return store.birthday(game); });
  return games;
}

}  // namespace konane
