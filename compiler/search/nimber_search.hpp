#pragma once

#include "compiler/search/collector.hpp"

namespace konane {

/// Looks for small boards of *4, in a time that is in proportion to `effort`.
void searchForNimber(GameStore& store, Collector& collector, const Atlas& atlas, std::uint64_t seed,
                     int effort);

}  // namespace konane
