#pragma once

#include "compiler/strategy/compact/trials.hpp"
#include "layout/construction.hpp"

namespace konane {

/// Deletes stones, rows and columns while the board keeps its value and there is work left. The stones that
/// remain keep their gadgets, and the sub-games are moved along, whether or not they still hold.
Construction prune(const Construction& construction, Trials& trials);

}  // namespace konane
