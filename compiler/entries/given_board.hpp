#pragma once

#include "compiler/spec/spec.hpp"
#include "konane/konane.hpp"

namespace konane {

/// Gives the entry's board or gadget, after its `pad`, `remove`, `place` and `play`, in that order.
Layout givenLayout(Session& session, const SpecEntry& entry);

/// Makes the entry's moves on the board, and records them.
Layout afterMoves(const Layout& layout, const SpecEntry& entry);

/// Reads a record that starts from the entry's board, or else from the opening on 8 x 8.
Record givenRecord(Session& session, const SourceText& record, const SpecEntry& start);

/// Reads a board as `Board::parse` does, and says how any doubtful part of its text was read.
std::pair<Board, std::vector<std::string>> boardWithNotes(const std::string& text,
                                                          const std::string& symbols);

}  // namespace konane
