#pragma once

#include "compiler/atlas/atlas.hpp"

namespace konane {

struct AtlasBuildOptions {
  AtlasHistory goal{5, 6, 1, 20};
  int threads = 1;
  int effort = 40;  // A round takes time in proportion to this.
};

/// Carries the atlas's search on to the goal, calling `checkpoint` after each round. The result does not
/// depend on the number of threads, nor on where the search was stopped and resumed.
void buildAtlas(Atlas& atlas, const AtlasBuildOptions& options, const Limits& limits,
                const std::function<void(const Atlas&)>& checkpoint);

}  // namespace konane
