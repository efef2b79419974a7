#pragma once

#include "compiler/game/game_store.hpp"
#include "layout/board/board.hpp"

namespace konane {

/// A bitboard is one machine word.
inline constexpr int kMaxDenseCells = 64;
/// With this few stones, evaluating every option is quicker than comparing by play.
inline constexpr int kFewStones = 12;

/// Solves a board of at most `kMaxDenseCells` on bitboards. Positions of up to `enumerateUpTo` stones have
/// all their options evaluated; fuller ones are compared with games by win-or-lose search.
GameId searchDense(GameStore& store, const Board& board, int enumerateUpTo = kFewStones);

}  // namespace konane
