#pragma once

#include <map>

#include "compiler/game/game_store.hpp"

namespace konane {

/// Gives the terms of each value that was written as a sum or a multiple. A term may be such a value itself.
using TypedSums = std::map<GameId, GameIds>;

}  // namespace konane
