#pragma once

#include <optional>

#include "layout/board/board.hpp"

namespace konane {

/// The start of a traditional game.
struct Opening {
  Board full;
  bool isColouringStated = false;
  bool areRemovalsStated = false;
  std::vector<Cell> removals;
  bool areRemovalsNamed = false;  // They are stated as two cells, and not by `centre` or `corner`.

  [[nodiscard]] Board board() const;
  /// Gives a text that states all of this opening, as in "6x6 a1=white c4 d4".
  [[nodiscard]] std::string text(CellNames names) const;
};

/// Reads a size such as `8x8`, and then any of `a1=black`, `a1=white`, `centre`, `corner`, `full` and two
/// cells.
Opening readOpening(std::string_view text);

/// Gives the opening that has all that either states, or nothing if they disagree.
std::optional<Opening> combined(const Opening& one, const Opening& other);

/// Gives what follows the word `opening`, if a board's text starts with that.
std::optional<std::string_view> openingIn(std::string_view board);

bool touchesCorner(const Rect& board, Cell first, Cell second);
/// Says whether one of two neighbouring cells is a corner, or else they are as central as two can be.
bool areUsualRemovals(const Rect& board, Cell first, Cell second);

inline bool areNeighbours(Cell first, Cell second) {
  return std::ranges::count(kDirections, second - first) > 0;
}
/// Throws unless the two cells are side by side.
void requireNeighbours(Cell first, Cell second);

}  // namespace konane
