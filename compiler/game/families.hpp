#pragma once

#include "compiler/game/game_store.hpp"

namespace konane {

/// `times` copies of the game, added.
Game multiple(GameStore& store, std::int64_t times, Game game);

/// base : branch, taken on the canonical form of `base`.
Game ordinalSum(GameStore& store, Game base, Game branch);

/// {options | their negatives}.
Form plusMinus(GameStore& store, const Games& options);

/// {0 || 0 | -game}.
Game tiny(GameStore& store, Game game);

/// ↑^[n]: 0 for n = 0, then {↑^[n-1] | ∗}.
Game upSum(GameStore& store, std::int64_t n);

/// ↑^n = ↑^[n] - ↑^[n-1], for n >= 1.
Game upPower(GameStore& store, std::int64_t n);

/// The greatest integer that is at most the game, or the least that is at least it.
std::int64_t integerBelow(GameStore& store, Game game);
std::int64_t integerAbove(GameStore& store, Game game);

/// Every game born by `day`, in a fixed order. Day 3 is the last that can be listed.
Games gamesBornBy(GameStore& store, int day);

}  // namespace konane
