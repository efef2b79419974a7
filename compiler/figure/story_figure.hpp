#pragma once

#include "compiler/figure/board_figure.hpp"

namespace konane {

/// Tells what the move has to do with the value of its board. All that it says is solved or proved.
Story storyOf(GameStore& subjectsStore, const Subject& subject, Move move);

}  // namespace konane
