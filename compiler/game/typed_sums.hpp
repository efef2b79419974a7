#pragma once

#include <map>

#include "compiler/game/game_store.hpp"

namespace konane {

/// Gives the terms of each value that was written as a sum or a multiple. A term may be such a value itself.
using TypedSums = std::map<GameId, GameIds>;

/// Gives the terms of the game, if it or its negative is among the sums.
GameIds termsOf(GameStore& store, const TypedSums& sums, GameId game);

/// Gives the sums that the text `A + B` would hold, from those of A and of B.
TypedSums sumsOfSum(GameStore& store, GameId a, const TypedSums& ofA, GameId b, const TypedSums& ofB);

}  // namespace konane
