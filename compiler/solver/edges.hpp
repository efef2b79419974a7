#pragma once

#include "compiler/solver/solver.hpp"

namespace konane {

/// So many empty cells are added on each side, in the order of `kDirections`.
using Margins = std::array<int, 4>;

Board withMargins(const Board& board, const Margins& margins);

/// Finds margins that change the board's value. There are none exactly if the board is edge-free.
std::optional<Margins> marginsThatChangeValue(Solver& solver, const Board& board, GameId value);

/// Finds those of the suspected sides on which the value depends: for some margins, changing that one changes
/// the value.
Sides sidesThatMatter(Solver& solver, const Board& board, Sides suspected);

}  // namespace konane
