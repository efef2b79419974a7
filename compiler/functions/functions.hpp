#pragma once

#include "compiler/notation/parser.hpp"

namespace konane {

/// Lists the functions that may be called wherever a game is written.
const std::vector<GameFunction>& builtInFunctions();

}  // namespace konane
