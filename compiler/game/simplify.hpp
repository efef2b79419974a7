#pragma once

#include "compiler/game/game_store.hpp"

namespace konane {

/// Keeps the player's best options, sorted by handle.
void removeDominated(GameStore& store, Form& form, Player player, std::vector<Simplification>* steps);

/// Takes a form without dominated options to the canonical one.
void bypassReversible(GameStore& store, Form& form, std::vector<Simplification>* steps);

}  // namespace konane
