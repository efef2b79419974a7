#pragma once

#include "compiler/game/game_store.hpp"

namespace konane {

/// Gives the W for which the game plays like W ups wherever there is a remote star. Every all-small game has
/// one, and only an infinitesimal can.
std::optional<GameId> atomicWeightOf(GameStore& store, GameId game);

}  // namespace konane
