#pragma once

#include "compiler/search/collector.hpp"

namespace konane {

/// Varies the boards of the rarest values, with no goal in view.
void searchBroadly(GameStore& store, Collector& collector, const Atlas& atlas, std::uint64_t seed,
                   int effort);

}  // namespace konane
