#pragma once

#include "compiler/game/game_store.hpp"
#include "layout/board/board.hpp"

namespace konane {

/// Finds the value by the bare definition, from every move of every position. It is the oracle for the real
/// solver, and shares no search code with it.
GameId solveNaively(GameStore& store, const Board& board);

}  // namespace konane
