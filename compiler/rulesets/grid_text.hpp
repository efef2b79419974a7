#pragma once

#include "layout/board/board.hpp"
#include "layout/diagram.hpp"

// A position on a grid is kept as a `Board` until it is cut into parts.
namespace konane {

/// Throws if a grid would have more cells than can be drawn.
void requireSmallGrid(std::int64_t rows, std::int64_t columns);

/// The spellings of an empty cell, Left's piece, Right's piece and a blocked cell, in lower case. The first
/// of each is CGSuite's, and the others are those of papers.
using GridSymbols = std::array<std::u32string_view, 4>;
inline constexpr std::u32string_view kEmptyCell = U"._-·□◻☐";
inline constexpr std::u32string_view kBlackPiece = U"xb●⚫⬤";
inline constexpr std::u32string_view kWhitePiece = U"ow○⚪◯";

/// Reads rows that are parted by `|` or by line breaks.
Board readGrid(const std::string& text, const GridSymbols& symbols);

/// Draws the cells, and each stone with this look.
Diagram gridDiagram(const Board& grid, Diagram::Look look);

/// Cuts the grid into groups of touching cells that do not hold `wall`. Each gets a grid of its own.
std::vector<Board> regionsOf(Board grid, Content wall, bool touchAtCorners);

}  // namespace konane
