#pragma once

#include "compiler/api/engine.hpp"
#include "compiler/verify/decision.hpp"

namespace konane::detail {

/// Judges the layout, or else the game on the left, against the game on the right. Gives nothing if that
/// takes more steps than the procedure allows. The verdict keeps a proof if one is found and the options ask
/// for it.
std::optional<Verdict> verdictWithin(Engine& engine, const Layout* layout, const Game& left,
                                     const Game& right, const VerifyOptions& options, Procedure procedure);

}  // namespace konane::detail
