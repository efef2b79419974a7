#pragma once

#include <string>
#include <string_view>

#include "layout/board/board.hpp"

namespace konane {

/// Says whether a cell is written as in chess, where a1 is the bottom left.
bool isAlgebraic(std::string_view cell);
/// Throws if the text names a cell in that way. It is for a board whose labels count its rows otherwise.
void refuseAlgebraicCells(const std::string& text);
/// A cell is written `X,Y`, or as in chess.
Cell parseCell(std::string_view text);

std::string columnName(int x, CellNames names);
std::string rowName(int y, CellNames names);

/// Throws unless the cell is on the board.
void requireOnBoard(const Board& board, Cell cell);

/// A move is written `X,Y-X,Y`.
Move parseMove(std::string_view text);
std::vector<std::string> sideNames(Sides sides);

}  // namespace konane
