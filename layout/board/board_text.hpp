#pragma once

#include <string>
#include <string_view>

#include "layout/board/board.hpp"

namespace konane {

/// Reads rows from the top down, one a line or joined by `|`. See docs/specs.md for the spellings.
Board parseBoard(std::string_view text);

/// Rows of `x`, `o`, `.` and `#`, each ending in a line break.
std::string boardRows(const Board& board);
/// The same rows joined by `|`.
std::string boardLine(const Board& board);

/// `X,Y`.
Cell parseCell(std::string_view text);
std::string cellText(Cell cell);
/// Throws unless the cell is on the board.
void requireOnBoard(const Board& board, Cell cell);

}  // namespace konane
