#pragma once

#include "compiler/search/collector.hpp"

namespace konane {

/// Picks values that the atlas lacks or has large boards for, and anneals each player's lane apart from the
/// other's. It reaches values that have too many options for a search over whole boards.
void searchHalves(GameStore& store, Collector& collector, const Atlas& atlas, std::uint64_t seed, int effort);

}  // namespace konane
