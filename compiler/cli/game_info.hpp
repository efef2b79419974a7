#pragma once

#include "compiler/cli/json.hpp"

namespace konane {

/// Gives the game's outcome, birthday, stops, mean and temperature, which are always quick to find.
Json propertiesOf(const Game& game);

/// Gives all that `--info` says. What passes a limit is "undecided", with a note, so that the rest stands.
Json infoOn(const Game& game, Notation notation, std::vector<std::string>& notes);

/// Writes the fields that are words or lists of words: one to a line, or all on one line.
std::string infoText(const Json& fields, bool isOneLine);

}  // namespace konane
