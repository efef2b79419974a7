#include "compiler/python/calls.hpp"

#include <pybind11/pybind11.h>

#include <future>

#include "base/errors.hpp"

namespace konane::python {
namespace {

namespace py = pybind11;

// A session never forgets a game. After so many small calls, a new one takes over if it holds so many.
constexpr int kCallsBetweenLooks = 4096;
constexpr std::size_t kMostGamesAtHome = 500'000;
constexpr auto kTimeBetweenSignalChecks = std::chrono::milliseconds(20);

struct State {
  Limits limits;
  Session home;
  int calls = 0;
};

State& state() {
  // It is never destroyed, since a thread may still be at work when Python exits.
  static auto* const only = new State;
  return *only;
}

/// A warning can run any Python code, and with it another call, so the notes are copied first.
void warnOf(const Session& session) {
  if (session.notes().empty()) return;
  for (const std::string& note : std::vector(session.notes()))
    py::module_::import("konane._errors").attr("warn")(note);
}

void checkTimeout(std::optional<double> timeout) {
  if (timeout && !(*timeout > 0)) refuse("a timeout is a positive number of seconds, or None");
}

}  // namespace

const Limits& currentLimits() { return state().limits; }

void setLimits(const Limits& limits) {
  state().limits = limits;
  state().home = Session(limits);
}

Game atHome(const Game& game) { return state().home.adopt(game); }

void callApart(std::optional<double> timeout, const std::vector<Game*>& games, const Work& work) {
  checkTimeout(timeout);
  std::atomic<bool> isCancelled = false;
  Limits limits = state().limits;
  limits.timeoutSeconds = timeout.value_or(0);
  limits.cancel = &isCancelled;
  Session session(limits);
  Games own;
  own.reserve(games.size());
  for (const Game* game : games) own.push_back(session.adopt(*game));
  bool isInterrupted = false;
  std::future<void> done;
  {
    const py::gil_scoped_release others;
    done = std::async(std::launch::async, [&] { session.asOneCall([&] { work(session, own); }); });
    while (done.wait_for(kTimeBetweenSignalChecks) != std::future_status::ready) {
      const py::gil_scoped_acquire again;
      isInterrupted = isInterrupted || PyErr_CheckSignals() != 0;
      isCancelled = isInterrupted;
    }
  }
  if (isInterrupted) throw py::error_already_set();
  done.get();
  warnOf(session);
}

void call(std::optional<double> timeout, const std::vector<Game*>& games, const Work& work) {
  checkTimeout(timeout);
  State& shared = state();
  if (++shared.calls % kCallsBetweenLooks == 0 && shared.home.gamesHeld() > kMostGamesAtHome)
    setLimits(shared.limits);
  Games own;
  own.reserve(games.size());
  for (Game* game : games) own.push_back(*game = atHome(*game));
  if (!shared.home.tryQuickly([&] { work(shared.home, own); })) return callApart(timeout, games, work);
  warnOf(shared.home);
}

}  // namespace konane::python
