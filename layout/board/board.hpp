#pragma once

#include <span>

#include "base/players.hpp"
#include "konane/board.hpp"
#include "layout/board/geometry.hpp"

// What the program does with boards, beyond what the public `Board` offers.
namespace konane {

/// A board takes one byte a cell, and the solver several, so a larger one would not fit in memory.
inline constexpr std::int64_t kMaxCells = 250'000'000;

constexpr bool isStone(Content content) { return content == Content::Black || content == Content::White; }

/// The player who moves a stone. This is the inverse of `colourOf`.
constexpr Player ownerOf(Content stone) { return stone == Content::Black ? Player::Left : Player::Right; }

/// Gives the other colour. An empty or blocked cell stays as it is.
constexpr Content opposite(Content content) {
  return isStone(content) ? colourOf(opponent(ownerOf(content))) : content;
}

bool isLegal(const Board& board, Move move);

/// Gives the board after the moves. An illegal one is an error.
inline Board after(Board board, std::span<const Move> moves) {
  for (const Move move : moves) board.play(move);
  return board;
}
inline Board after(Board board, Move move) { return after(std::move(board), {&move, 1}); }

inline Rect boundsOf(const Board& board) { return {{0, 0}, {board.width() - 1, board.height() - 1}}; }
/// The smallest rectangle that holds every stone.
Rect stoneBoundsOf(const Board& board);

/// Gives the cells of `window`. Those beyond the board's edge become empty.
Board cropped(const Board& board, const Rect& window);
inline Board padded(const Board& board, int margin) { return cropped(board, boundsOf(board).grown(margin)); }
Board transformed(const Board& board, const Frame& symmetry);
/// Swaps the colours, which negates the value.
Board negated(Board board);
/// Copies all of `part` onto the board, with its bottom left cell on `corner`.
void paste(Board& board, const Board& part, Cell corner);

}  // namespace konane
