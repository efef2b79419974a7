#pragma once

#include "base/budget.hpp"
#include "compiler/spec/spec.hpp"

namespace konane {

/// Writes an entry that has a board, or panels that have, as a spec that `parseSpec` reads back.
std::string frozenSpecText(const SpecEntry& entry, Budget& budget);

}  // namespace konane
