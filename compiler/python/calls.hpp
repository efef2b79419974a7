#pragma once

#include "compiler/python/home.hpp"

namespace konane::python {

using Games = std::vector<Game>;
/// Work is given a session and the games that it asked for, as that session's own. It may be started more
/// than once.
using Work = std::function<void(Session&, const Games&)>;

/// Runs the work in a session and on a thread of its own, so that other Python threads go on and Ctrl-C stops
/// it. Its notes become warnings.
void callApart(std::optional<double> timeout, const std::vector<Held*>& games, const Work& work);

/// Does small work at home and at once, and any other apart.
void call(std::optional<double> timeout, const std::vector<Held*>& games, const Work& work);

/// Ends the calls of other threads with `SystemExit`. Once Python starts to shut down, it kills a thread that
/// asks for its lock, which would abort the process from within a call.
void stopOtherThreads();

}  // namespace konane::python
