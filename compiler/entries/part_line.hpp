#pragma once

#include "base/counts.hpp"
#include "layout/board/board.hpp"

namespace konane {

/// One line such as `stairs 3 @ 2i,0 turned 90 for i in 0..n`. Its texts point into the line.
struct PartLine {
  struct Change {
    std::string_view word;
    std::string_view degrees;
  };
  struct Loop {
    char letter = 0;
    std::string_view range;
  };

  std::string_view thing;  // These are rows, or a gadget. A line that only names cells has none.
  std::string_view cell;
  std::vector<Change> changes;
  std::vector<Loop> loops;

  /// Gives the board as the changes leave it.
  [[nodiscard]] Board changed(Board board, const Letters& letters) const;
};

PartLine readPartLine(std::string_view line);
/// Reads a gadget that may be changed as a part is, but stands on no cell.
PartLine readChangedGadget(std::string_view text);

/// Throws if a text of counts holds any word but max and min.
void refuseWordsIn(std::string_view counts);

/// Reads `a1`, or `X,Y` with a count for each.
Cell cellIn(std::string_view text, const Letters& letters);

/// Reads moves whose cells may hold counts, as in `n,0-n+2,0`.
std::vector<Move> movesIn(const std::string& text, const Letters& letters);

}  // namespace konane
