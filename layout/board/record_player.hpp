#pragma once

#include "konane/record.hpp"
#include "layout/board/record_text.hpp"

namespace konane {

/// Plays the entries of a record on a board. An illegal one is an error at its place in `text`.
Record playRecord(const std::u32string& text, const RecordText& written, const Board& start);

}  // namespace konane
