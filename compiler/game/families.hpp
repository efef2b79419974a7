#pragma once

#include "compiler/game/game_store.hpp"

namespace konane {

/// Adds `times` copies of the game.
GameId multiple(GameStore& store, std::int64_t times, GameId game);

/// Gives the ordinal sum base : branch, taken on the canonical form of `base`.
GameId ordinalSum(GameStore& store, GameId base, GameId branch);

/// Gives the form {options | their negatives}.
Form plusMinus(GameStore& store, const GameIds& options);

/// Gives {0 || 0 | -game}.
GameId tiny(GameStore& store, GameId game);

/// Gives ↑^[n], which is 0 for n = 0 and {↑^[n-1] | ∗} after that.
GameId upSum(GameStore& store, std::int64_t n);

/// These give the greatest integer that is at most the game, and the least that is at least it.
std::int64_t integerBelow(GameStore& store, GameId game);
std::int64_t integerAbove(GameStore& store, GameId game);

/// Lists every game born by `day`, in a fixed order. Day 3 is the last that can be listed.
GameIds gamesBornBy(GameStore& store, int day);

}  // namespace konane
