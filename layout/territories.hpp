#pragma once

#include "base/budget.hpp"
#include "layout/construction.hpp"

namespace konane {

/// Gives the cells of each of the sub-games, which must be first visits, with parents before their options.
/// A territory holds its sub-game's stones and no others. Two are disjoint unless one is laid out within the
/// other. In a crossbar, where positions share their lanes, it is only the switch or the ending.
std::vector<std::vector<Cell>> territoriesOf(const Construction& layout, const std::vector<int>& subgames,
                                             Budget& budget);

}  // namespace konane
