#pragma once

#include "compiler/strategy/compact/trials.hpp"
#include "layout/construction.hpp"

namespace konane {

/// Deletes stones, rows and columns while the board keeps its value and there is work left.
Board prune(const Construction& construction, Trials& trials);

}  // namespace konane
