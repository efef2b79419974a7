#include "compiler/game/portable_game.hpp"

namespace konane {

PortableGame::PortableGame(GameStore& store, GameId game) {
  tsl::robin_map<GameId, std::size_t> indices;
  add(store, game, indices);
}

std::size_t PortableGame::add(GameStore& store, GameId game, tsl::robin_map<GameId, std::size_t>& indices) {
  if (const auto found = indices.find(game); found != indices.end()) return found->second;
  const Budget::Level level(store.budget());
  Position position;
  if (const NumberUpStar* value = store.numberUpStar(game)) {
    position.value = *value;
  } else {
    for (const Player player : kPlayers) {
      for (const GameId option : store.sortedOptions(game, player))
        position.options[player].push_back(add(store, option, indices));
    }
  }
  positions_.push_back(std::move(position));
  return indices[game] = positions_.size() - 1;
}

GameId PortableGame::into(GameStore& store) const {
  GameIds games;
  for (const Position& position : positions_) {
    Form form;
    for (const Player player : kPlayers) {
      for (const std::size_t option : position.options[player]) form[player].push_back(games[option]);
    }
    games.push_back(position.value ? store.make(*position.value) : store.make(std::move(form)));
  }
  return games.back();
}

}  // namespace konane
