#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "layout/board/board.hpp"

namespace konane {

/// One or more jumps of one stone in a straight line.
struct Move {
  Cell from;
  Cell to;

  bool operator==(const Move&) const = default;
};

/// The moves of the stones of one colour, from the bottom left, shorter jumps first.
std::vector<Move> legalMoves(const Board& board, Content colour);

/// Plays a move of either colour. Throws, with the reason, if it is not legal.
void playMove(Board& board, Move move);

/// `X,Y-X,Y`.
Move parseMove(std::string_view text);
/// Moves apart by spaces, commas or semicolons.
std::vector<Move> parseMoves(std::string_view text);
std::string moveText(Move move);

}  // namespace konane
