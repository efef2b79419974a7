#pragma once

#include "base/counts.hpp"
#include "layout/board/symbols.hpp"

namespace konane {

struct BoardReading {
  Board board;
  /// The text had labels on its rows, and they do not count from 1 at the bottom, as the cell `a1` does.
  bool hasOtherRanks = false;
  /// Every row ended in a bar, which was read as the edge, though a last column of blanks might have been
  /// trimmed.
  bool lostLastBars = false;
};

/// Reads a board in any of the forms that docs/specs.md lists. The counts of its runs may use the letters.
BoardReading readBoard(std::string_view text, const Symbols& symbols = {}, const Letters& letters = {});

/// Says whether the text could be a row of cells, and gives their number if so.
std::optional<std::size_t> widthAsRow(std::string_view text, const Symbols& symbols);

}  // namespace konane
