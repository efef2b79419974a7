#pragma once

#include "compiler/search/enumeration.hpp"

namespace konane {

/// Says whether to value every board of the class, in a table. Where only few stones are allowed, an
/// enumeration is quicker.
bool suitsTable(const BoardClass& boards);

/// Visits one board of each value or its negative that the class has. Boards with fewer stones come first.
void visitCheckerboards(GameStore& store, const BoardClass& boards, const SearchProgress& progress,
                        const std::function<void(SmallPosition, GameId)>& visit);

}  // namespace konane
