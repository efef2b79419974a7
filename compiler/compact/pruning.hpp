#pragma once

#include "layout/base/budget.hpp"
#include "layout/construction.hpp"

namespace konane {

/// Deletes stones, rows and columns while the board keeps its value and stays free of its edges. The work is
/// counted in search steps on caches of its own, so the result repeats.
Board prune(const Construction& construction, Budget& budget);

}  // namespace konane
