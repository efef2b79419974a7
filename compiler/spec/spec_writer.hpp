#pragma once

#include "compiler/spec/spec.hpp"

namespace konane {

/// Writes the entry's name, game, board and annotations as a spec that `parseSpec` reads back.
std::string frozenSpecText(const SpecEntry& entry);

}  // namespace konane
