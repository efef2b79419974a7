#pragma once

#include "compiler/atlas/collector.hpp"

namespace konane {

/// Solves every board of this size with at most `stones` stones, up to reflection and a swap of colours.
void searchExhaustively(GameStore& store, Collector& collector, int width, int height, int stones);

}  // namespace konane
