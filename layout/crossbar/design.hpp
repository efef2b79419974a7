#pragma once

#include "layout/crossbar/grid.hpp"

namespace konane::crossbar {

/// A crossbar that is ready to be drawn.
struct Design {
  std::vector<State> states;
  Grid grid;
};

/// Looks for the order of rows that takes the fewest stones. Gives nothing if every order that it starts from
/// would clearly take more than `mostStones`.
std::optional<Design> design(const Plan& plan, double mostStones, Budget& budget);

}  // namespace konane::crossbar
