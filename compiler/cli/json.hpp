#pragma once

#include <nlohmann/json.hpp>

#include "konane/konane.hpp"

namespace konane {

/// Keys keep their order, so that the same input gives the same line.
using Json = nlohmann::ordered_json;

/// Gives the value on one line, with its line break.
std::string jsonLine(const Json& value);

Json errorJson(const Error& error);
Json witnessJson(std::optional<Witness> witness);
/// Gives the game's text, or null.
Json gameJson(const std::optional<Game>& game, Notation notation);

}  // namespace konane
