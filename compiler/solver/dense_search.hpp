#pragma once

#include "compiler/game/game_store.hpp"
#include "layout/board/board.hpp"

namespace konane {

inline constexpr int kMaxDenseCells = 64;

/// Solves a board of at most `kMaxDenseCells` on bitboards. Positions of up to `enumerateUpTo` stones have
/// all their options evaluated; fuller ones are compared with games by win-or-lose search.
Game searchDense(GameStore& store, const Board& board, int enumerateUpTo = 12);

}  // namespace konane
