#pragma once

#include "compiler/figure/board_figure.hpp"
#include "compiler/verify/appraiser.hpp"

namespace konane {

/// Tells what the move has to do with the value of its board. All that it says is solved or proved.
Story storyOf(GameStore& store, Appraiser& appraiser, const Board& board, GameId value, Move move);

}  // namespace konane
