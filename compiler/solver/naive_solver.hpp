#pragma once

#include "compiler/game/game_store.hpp"
#include "layout/board/board.hpp"

namespace konane {

/// The value by the bare definition: every move of every position. The oracle for the real solver, with
/// which it shares no search code.
Game solveNaively(GameStore& store, const Board& board);

}  // namespace konane
