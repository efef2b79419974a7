#pragma once

#include "compiler/spec/spec.hpp"
#include "konane/konane.hpp"

namespace konane {

/// Gives the entry's board or gadget, after its `pad`, `remove`, `place` and `play`, in that order.
Layout givenLayout(Session& session, const SpecEntry& entry);

/// Makes the entry's moves on the board, and records them.
Layout afterMoves(const Layout& layout, const SpecEntry& entry);

}  // namespace konane
