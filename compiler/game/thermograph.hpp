#pragma once

#include <map>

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

/// Keeps the thermograph of each position that it has met.
class Thermographs {
 public:
  explicit Thermographs(GameStore& store) : store_(store) {}

  const Thermograph& of(GameId game);

 private:
  GameStore& store_;
  std::map<GameId, Thermograph> known_;
};

inline Thermograph thermographOf(GameStore& store, GameId game) { return Thermographs(store).of(game); }

}  // namespace konane
