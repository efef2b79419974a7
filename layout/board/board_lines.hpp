#pragma once

#include <string>
#include <vector>

#include "layout/board/symbols.hpp"

// These take away what surrounds the cells in the text of a board.
namespace konane {

/// A stretch of the text. It points into the whole, which is how an error in it finds its place.
using Stretch = std::u32string_view;

/// Spaces at the ends are left out, unless they are symbols.
Stretch trimmed(Stretch text, const Symbols& symbols);
std::vector<Stretch> splitAt(Stretch text, char32_t separator);

struct BoardLines {
  std::vector<Stretch> lines;
  bool framed = false;
  bool lostLastBars = false;  // Each line ended in a bar, though none began with one.
  bool hasOtherRanks = false;
  std::optional<std::size_t> labelledWidth;  // This many columns have labels.
};

/// Gives the lines that hold cells, without frames, labels, a Markdown fence, or blank lines at the ends.
BoardLines linesOfCells(Stretch text, const Symbols& symbols);

/// Finds a title or a caption among the lines of a text that cannot be read. Gives an empty stretch if there
/// is none.
Stretch lineOfWords(Stretch text, const Symbols& symbols);

bool isList(std::string_view text);
/// Turns a list of rows, as JSON, Python or numpy writes it, into lines.
std::string linesOfList(std::string_view text);

}  // namespace konane
