#pragma once

#include "base/budget.hpp"
#include "layout/construction.hpp"

namespace konane {

/// Guesses the owner of each of the layout's stones, in their order, from the gadgets, regions and exchanges.
/// It serves annotations that were stored without owners.
std::vector<int> guessOwners(const Construction& layout, Budget& budget);

}  // namespace konane
