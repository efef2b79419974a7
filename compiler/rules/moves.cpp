#include "compiler/rules/moves.hpp"

#include <fmt/core.h>

#include "layout/base/text.hpp"
#include "layout/board/board_text.hpp"

namespace konane {
namespace {

bool canJump(const Board& board, Content colour, Cell from, Cell step) {
  return board.at(from + step) == opposite(colour) && board.at(from + 2 * step) == Content::Empty;
}

int sign(int value) { return static_cast<int>(value > 0) - static_cast<int>(value < 0); }

}  // namespace

std::vector<Move> legalMoves(const Board& board, Content colour) {
  std::vector<Move> moves;
  board.bounds().forEach([&](Cell from) {
    if (board.at(from) != colour) return;
    for (const Cell step : kDirections) {
      for (Cell at = from; canJump(board, colour, at, step); at = at + 2 * step) {
        moves.push_back({from, at + 2 * step});
      }
    }
  });
  return moves;
}

void playMove(Board& board, Move move) {
  const auto refuse = [&](const std::string& reason) {
    throw Error(ErrorKind::BadInput, fmt::format("the move {} is not legal: {}", moveText(move), reason));
  };
  requireOnBoard(board, move.from);
  requireOnBoard(board, move.to);
  const Content colour = board.at(move.from);
  if (!isStone(colour)) refuse("there is no stone on " + cellText(move.from));
  const Cell span = move.to - move.from;
  if ((span.x == 0) == (span.y == 0) || (span.x + span.y) % 2 != 0) {
    refuse("a stone moves an even number of cells along its row or column");
  }
  const Cell step{sign(span.x), sign(span.y)};
  for (Cell at = move.from; at != move.to; at = at + 2 * step) {
    if (board.at(at + step) != opposite(colour)) refuse("there is no enemy stone on " + cellText(at + step));
    if (!canJump(board, colour, at, step)) refuse(cellText(at + 2 * step) + " is not empty");
  }
  for (Cell at = move.from; at != move.to; at = at + step) board.set(at, Content::Empty);
  board.set(move.to, colour);
}

Move parseMove(std::string_view text) {
  const auto ends = split(text, '-');
  if (ends.size() != 2)
    throw Error(ErrorKind::BadInput, fmt::format("'{}' is not a move; write X,Y-X,Y", text));
  return {parseCell(ends[0]), parseCell(ends[1])};
}

std::vector<Move> parseMoves(std::string_view text) {
  std::vector<Move> moves;
  std::string current;
  for (const char character : std::string(text) + ' ') {
    const bool complete = std::ranges::count(current, ',') == 2;
    if (character != ';' && !isSpace(character) && !(character == ',' && complete)) {
      current += character;
    } else if (!current.empty()) {
      moves.push_back(parseMove(current));
      current.clear();
    }
  }
  return moves;
}

std::string moveText(Move move) { return cellText(move.from) + "-" + cellText(move.to); }

}  // namespace konane
