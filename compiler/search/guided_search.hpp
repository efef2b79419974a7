#pragma once

#include "compiler/search/collector.hpp"

namespace konane {

/// Picks values that the atlas lacks or has large boards for, and anneals toward each from a board of a
/// similar value. The collector keeps whatever good is met on the way.
void searchGuided(GameStore& store, Collector& collector, const Atlas& atlas, std::uint64_t seed, int walks);

}  // namespace konane
