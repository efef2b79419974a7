#pragma once

#include <string>
#include <string_view>

#include "layout/board/board.hpp"

namespace konane {

/// Gives the rows from the top down, joined by `|`.
std::string boardLine(const Board& board);

/// A cell is written `X,Y`.
Cell parseCell(std::string_view text);
std::string cellText(Cell cell);
/// Throws unless the cell is on the board.
void requireOnBoard(const Board& board, Cell cell);

/// A move is written `X,Y-X,Y`.
Move parseMove(std::string_view text);
/// Reads moves that are separated by spaces, commas or semicolons.
std::vector<Move> parseMoves(std::string_view text);

}  // namespace konane
