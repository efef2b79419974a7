#include "compiler/game/heating.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "compiler/game/families.hpp"
#include "compiler/game/rebuilding.hpp"
#include "compiler/game/thermograph.hpp"

namespace konane {

GameId cooled(GameStore& store, GameId game, GameId t) {
  const Dyadic tax = store.stop(t, Player::Left);
  if (!store.isNumber(t) || tax <= -1) refuse("a game can be cooled only by a number above -1");
  if (tax == 0) return game;
  Thermographs thermographs(store);
  return Rebuilder(store, store.negate(t), [&](GameId position) -> std::optional<GameId> {
    const Thermograph& thermograph = thermographs.of(position);
    if (thermograph.temperature < tax) return store.number(thermograph.mean);
    return std::nullopt;
  })(game);
}

GameId frozen(GameStore& store, GameId game) {
  return store.isInteger(game) ? game
                               : cooled(store, game, store.number(thermographOf(store, game).temperature));
}

GameId heated(GameStore& store, GameId game, GameId t) {
  if (t == GameId::Zero) return game;
  return Rebuilder(store, t, [&](GameId position) {
    return store.isNumber(position) ? std::optional(position) : std::nullopt;
  })(game);
}

GameId overheated(GameStore& store, GameId game, GameId s, GameId t) {
  return Rebuilder(store, t, [&](GameId position) -> std::optional<GameId> {
    if (!store.isInteger(position)) return std::nullopt;
    return multiple(store, store.stop(position, Player::Left).numerator(), s);
  })(game);
}

GameId nortonProduct(GameStore& store, GameId game, GameId unit) {
  if (store.compare(unit, GameId::Zero) != Order::Greater)
    refuse("the unit of a Norton product must be greater than 0");
  GameIds bonuses = incentivesOf(store, unit);
  for (GameId& bonus : bonuses) bonus = store.add(unit, bonus);
  return Rebuilder(store, std::move(bonuses), [&](GameId position) -> std::optional<GameId> {
    if (!store.isInteger(position)) return std::nullopt;
    return multiple(store, store.stop(position, Player::Left).numerator(), unit);
  })(game);
}

// Calistrate found that heating by a star leaves no infinitesimal but a star on a number, which is then
// dropped.
GameId reducedCanonicalForm(GameStore& store, GameId game) {
  const Dyadic stop = store.stop(game, Player::Left);
  if (stop == store.stop(game, Player::Right)) return store.number(stop);
  return Rebuilder(store, GameId::Zero, [&](GameId position) -> std::optional<GameId> {
    const NumberUpStar* value = store.numberUpStar(position);
    if (value == nullptr || value->ups != 0 || value->star > 1) return std::nullopt;
    return store.number(value->number);
  })(heated(store, game, store.nimber(1)));
}

GameIds incentivesOf(GameStore& store, GameId game) {
  GameIds best;
  for (const Player player : kPlayers) {
    for (const GameId option : store.options(game, player)) {
      const GameId gain =
          player == Player::Left ? store.subtract(option, game) : store.subtract(game, option);
      store.budget().tick(best.size() + 1);
      if (std::ranges::any_of(best, [&](GameId other) { return store.atMost(gain, other); })) continue;
      std::erase_if(best, [&](GameId other) { return store.atMost(other, gain); });
      best.push_back(gain);
    }
  }
  return store.sorted(std::move(best));
}

}  // namespace konane
