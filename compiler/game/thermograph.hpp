#pragma once

#include "compiler/game/game_store.hpp"

namespace konane {

/// A wall's value as a function of temperature from 0 up: straight between its corners, constant after the
/// last.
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
  Dyadic temperature;  // as in CGSuite, -1/2^n for a number with denominator 2^n
};

Thermograph thermographOf(GameStore& store, Game game);

}  // namespace konane
