#pragma once

#include "compiler/game/game_store.hpp"

namespace konane {

/// A wall gives a value for each temperature from 0 up. It is straight between its corners, and constant
/// after the last.
struct Wall {
  struct Corner {
    Dyadic temperature;
    Dyadic value;
  };
  std::vector<Corner> corners;

  [[nodiscard]] Dyadic at(Dyadic temperature) const;
};

struct Thermograph {
  PerPlayer<Wall> walls;
  Dyadic mean;
  Dyadic temperature;  // As in CGSuite, this is -1/2^n for a number with the denominator 2^n.
};

Thermograph thermographOf(GameStore& store, GameId game);

}  // namespace konane
