#pragma once

#include "compiler/spec/spec.hpp"

namespace konane {

/// Gives one entry for each choice of values in the entry's ranges, with its letters bound to them.
std::vector<SpecEntry> instancesOf(SpecEntry entry);

}  // namespace konane
