#pragma once

#include "konane/konane.hpp"

// Python sees no sessions. Its games live in one home session, which only the holder of the interpreter's
// lock may use.
namespace konane::python {

using Games = std::vector<Game>;
/// Work is given a session and the games that it asked for, as that session's own.
using Work = std::function<void(Session&, const Games&)>;

/// Applies to all later calls.
void setLimits(const Limits& limits);
const Limits& currentLimits();

/// Runs the work in a session and on a thread of its own, so that other Python threads go on and Ctrl-C stops
/// it. Its notes become warnings.
void callApart(std::optional<double> timeout, const std::vector<Game*>& games, const Work& work);

/// Does small work at home and at once, and any other apart. So the work may be started twice.
void call(std::optional<double> timeout, const std::vector<Game*>& games, const Work& work);

/// Moves a result into the home session, so that the session that found it can be freed.
Game atHome(const Game& game);

}  // namespace konane::python
