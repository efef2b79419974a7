#pragma once

#include "compiler/spec/spec.hpp"

namespace konane {

/// Gives one entry for each choice of values in the entry's ranges, with those values put in.
std::vector<SpecEntry> instancesOf(SpecEntry entry);

}  // namespace konane
