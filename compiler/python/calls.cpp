#include "compiler/python/calls.hpp"

#include <pybind11/pybind11.h>

#include <future>

#include "base/errors.hpp"

namespace konane::python {
namespace {

namespace py = pybind11;

constexpr auto kTimeBetweenSignalChecks = std::chrono::milliseconds(20);
// After a fork, the calls of the parent's other threads never end.
constexpr int kMostWaitsAtExit = 250;

// The interpreter's lock guards both of these.
int callsApart = 0;
std::optional<std::thread::id> exitingThread;

/// Sets a Python exception, and says so, if this thread must give up its call.
bool mustStop() {
  if (!exitingThread || exitingThread == std::this_thread::get_id()) return PyErr_CheckSignals() != 0;
  PyErr_SetNone(PyExc_SystemExit);
  return true;
}

/// A warning can run any Python code, and with it another call, so the notes are copied first.
void warnOf(const Session& session) {
  if (session.notes().empty()) return;
  for (const std::string& note : std::vector(session.notes()))
    py::module_::import("konane._errors").attr("warn")(note);
}

void beginCall(std::optional<double> timeout) {
  if (timeout && !(*timeout > 0)) refuse("a timeout is a positive number of seconds, or None");
  if (mustStop()) throw py::error_already_set();
  reclaimIfGrown();
}

void runApart(std::optional<double> timeout, const std::vector<Held*>& games, const Work& work) {
  std::atomic<bool> isCancelled = false;
  Limits limits = currentLimits();
  limits.timeoutSeconds = timeout.value_or(0);
  limits.cancel = &isCancelled;
  Session session(limits);
  Games own;
  own.reserve(games.size());
  for (const Game* game : games) own.push_back(session.adopt(*game));
  std::future<void> done =
      std::async(std::launch::async, [&] { session.asOneCall([&] { work(session, own); }); });
  ++callsApart;
  for (bool isDone = false; !isDone;) {
    {
      const py::gil_scoped_release others;
      isDone = done.wait_for(kTimeBetweenSignalChecks) == std::future_status::ready;
    }
    isCancelled = isCancelled || mustStop();
  }
  --callsApart;
  if (isCancelled) throw py::error_already_set();
  done.get();
  warnOf(session);
}

/// Games that nobody holds must not use up the limit on memory.
void reclaimingFirst(const std::function<void()>& attempt) try { attempt(); } catch (const Error& error) {
  if (error.limit() != LimitKind::Memory || !reclaim()) throw;
  attempt();
}

}  // namespace

void callApart(std::optional<double> timeout, const std::vector<Held*>& games, const Work& work) {
  beginCall(timeout);
  reclaimingFirst([&] { runApart(timeout, games, work); });
}

void call(std::optional<double> timeout, const std::vector<Held*>& games, const Work& work) {
  beginCall(timeout);
  reclaimingFirst([&] {
    Games own;
    own.reserve(games.size());
    for (const Game* game : games) own.push_back(home().adopt(*game));
    if (!home().tryQuickly([&] { work(home(), own); })) return runApart(timeout, games, work);
    warnOf(home());
  });
}

void stopOtherThreads() {
  exitingThread = std::this_thread::get_id();
  for (int waits = 0; callsApart > 0 && waits < kMostWaitsAtExit; ++waits) {
    const py::gil_scoped_release others;
    std::this_thread::sleep_for(kTimeBetweenSignalChecks);
  }
}

}  // namespace konane::python
