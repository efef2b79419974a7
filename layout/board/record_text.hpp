#pragma once

#include <optional>

#include "layout/board/board.hpp"

namespace konane {

/// A removal has one cell. A move has its start and one or more stops.
struct RecordEntry {
  std::vector<Cell> cells;
  std::size_t offset = 0;
  std::optional<std::int64_t> number;
  std::optional<Player> label;

  [[nodiscard]] bool isRemoval() const { return cells.size() == 1; }
};

/// A stretch of a record's text, and the offset at which it starts.
struct RecordPassage {
  std::string text;
  std::size_t offset = 0;
};

/// What a record says, before any of it is tried on a board.
struct RecordText {
  std::vector<RecordEntry> entries;
  CellNames names = CellNames::Numbers;
  std::optional<RecordPassage> firstAlgebraicCell;
  std::optional<RecordPassage> opening;
  std::vector<RecordPassage> sizesInComments;  // Each of these is such a text as "6x6".
  std::vector<RecordPassage> movesInComments;  // These comments hold nothing but cells or moves.
};

/// Reads the forms that docs/records.md lists. An error names its line and column.
RecordText scanRecord(const std::u32string& text);

}  // namespace konane
