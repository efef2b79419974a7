// The rules of Konane. A stone jumps an adjacent enemy stone, along its row or column, into the empty cell
// beyond, and captures it. It may go on jumping in the same direction, and may stop after any jump.
#include <fmt/format.h>

#include "base/errors.hpp"
#include "layout/board/board_text.hpp"

namespace konane {
namespace {

bool canJump(const Board& board, Content colour, Cell from, Cell step) {
  return board.at(from + step) == opposite(colour) && board.at(from + 2 * step) == Content::Empty;
}

}  // namespace

std::vector<Move> Board::moves(Player player) const {
  const Content colour = colourOf(player);
  std::vector<Move> legal;
  boundsOf(*this).forEach([&](Cell from) {
    if (at(from) != colour) return;
    for (const Cell step : kDirections) {
      for (Cell cell = from; canJump(*this, colour, cell, step); cell = cell + 2 * step)
        legal.push_back({from, cell + 2 * step});
    }
  });
  return legal;
}

bool isLegal(const Board& board, Move move) {
  const Content colour = board.at(move.from);
  if (!isStone(colour) || !isStraight(move)) return false;
  for (Cell cell = move.from; cell != move.to; cell = cell + 2 * stepOf(move)) {
    if (!canJump(board, colour, cell, stepOf(move))) return false;
  }
  return true;
}

void Board::play(Move move) {
  const auto refuseMove = [&](const std::string& reason) {
    refuse(fmt::format("the move {} is not legal: {}", moveName(move), reason));
  };
  requireOnBoard(*this, move.from);
  requireOnBoard(*this, move.to);
  const Content colour = at(move.from);
  if (!isStone(colour)) refuseMove("there is no stone on " + cellName(move.from));
  if (!isStraight(move)) refuseMove("a stone moves an even number of cells along its row or column");
  const Cell step = stepOf(move);
  for (Cell cell = move.from; cell != move.to; cell = cell + 2 * step) {
    if (at(cell + step) != opposite(colour))
      refuseMove("there is no enemy stone on " + cellName(cell + step));
    if (!canJump(*this, colour, cell, step)) refuseMove(cellName(cell + 2 * step) + " is not empty");
  }
  for (Cell cell = move.from; cell != move.to; cell = cell + step) set(cell, Content::Empty);
  set(move.to, colour);
}

}  // namespace konane
