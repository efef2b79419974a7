#pragma once

#include <string>

namespace konane {

/// Puts single quotes around each unquoted value of `game` and under `define` in block style, where YAML
/// would read braces as a map and a star as an alias. Every line keeps its number.
std::string quoteLiteralGames(const std::string& text, const std::string& file);

}  // namespace konane
