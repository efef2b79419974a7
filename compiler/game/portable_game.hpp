#pragma once

#include "compiler/game/game_store.hpp"

namespace konane {

/// A copy of a game that belongs to no store, so that it can be carried from one store to another.
class PortableGame {
 public:
  PortableGame(GameStore& store, GameId game);

  [[nodiscard]] GameId into(GameStore& store) const;

 private:
  struct Position {
    std::optional<NumberUpStar> value;
    PerPlayer<std::vector<std::size_t>> options;  // These are indices of earlier positions.
  };

  std::size_t add(GameStore& store, GameId game, tsl::robin_map<GameId, std::size_t>& indices);

  std::vector<Position> positions_;  // The whole game comes last.
};

}  // namespace konane
