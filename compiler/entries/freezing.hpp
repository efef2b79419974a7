#pragma once

#include "compiler/entries/passes.hpp"

namespace konane {

/// Writes a spec that carries its boards. A figure of panels also keeps its settings and its moves.
std::string frozenSpec(Session& session, const EntryResult& result);
std::string frozenSpec(Session& session, const Game& game, const Layout& layout);

}  // namespace konane
