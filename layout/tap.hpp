#pragma once

#include "layout/shape.hpp"

namespace konane {

/// Draws a row that gives the pen's mover `moves` free moves once the cell `plug` is empty. The plug is not
/// drawn.
void drawTap(const Pen& pen, Cell plug, Cell direction, int moves);

/// Counts the stones of that row. None is drawn for no moves.
constexpr std::int64_t tapStones(std::int64_t moves) { return moves > 0 ? 2 * moves + 1 : 0; }

/// Gives an open tap that is worth this integer. It runs east from (0, 0).
Shape freeMoves(std::int64_t value);

}  // namespace konane
