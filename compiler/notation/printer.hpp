#pragma once

#include "compiler/game/game_store.hpp"
#include "konane/notation.hpp"

namespace konane {

/// Gives text that parses back to the same game, and does not depend on what else the store holds.
std::string printGame(GameStore& store, GameId game, Notation notation = Notation::Text);

/// Gives the same text, unless it would be longer than this.
std::optional<std::string> shortTextOf(GameStore& store, GameId game, std::size_t mostBytes);

/// Prints the options as they would stand in braces, with no simplification.
std::string printForm(GameStore& store, const Form& form, Notation notation = Notation::Text);

}  // namespace konane
