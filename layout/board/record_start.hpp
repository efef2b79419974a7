#pragma once

#include <functional>

#include "konane/record.hpp"

namespace konane {

/// Reads a record as `Record::parse` does. `boardOf` makes the board from the text of an opening, such as
/// "opening 4x4 a1=white full", and may change it.
Record readRecord(std::string_view text, std::string_view opening,
                  const std::function<Board(const std::string&)>& boardOf);

/// Does the same on a board. If the board's text had labels that do not count its rows from 1 at the bottom,
/// a cell such as `a1` is refused.
Record readRecord(std::string_view text, const Board& start, bool hasOtherRanks);

}  // namespace konane
