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

  [[nodiscard]] Board board() const;
};

/// Reads a size such as `8x8`, and then any of `a1=black`, `a1=white`, `centre`, `corner`, `full` and two
/// cells.
Opening readOpening(std::string_view text);

/// Gives what follows the word `opening`, if a board's text starts with that.
std::optional<std::string_view> openingIn(std::string_view board);

/// Throws unless the two cells are side by side.
void requireNeighbours(Cell first, Cell second);

}  // namespace konane
