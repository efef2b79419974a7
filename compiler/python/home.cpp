#include "compiler/python/home.hpp"

#include "base/budget.hpp"
#include "base/threads.hpp"
#include "compiler/python/counted_memory.hpp"

namespace konane::python {
namespace {

// A session never forgets a game. A new one takes over after this much growth, or a quarter of the limit.
constexpr std::uint64_t kMostGrowth = 100 << 20;

struct State {
  Limits limits{.maxMemoryBytes = defaultMemoryLimit()};
  Session home;
  boost::intrusive::list<Held, boost::intrusive::constant_time_size<false>> held;
  std::uint64_t bytesKept = 0;  // This much was left when memory was last reclaimed.
};

std::atomic<bool> isMoving = false;

State& state() {
  // It is never destroyed, since Python may free a game after the static objects have gone.
  static auto* const only = new State;
  return *only;
}

}  // namespace

Held::Held(const Game& game) : Game(home().adopt(game)) { state().held.push_back(*this); }

Session& home() { return state().home; }

const Limits& currentLimits() { return state().limits; }

void setLimits(const Limits& limits) {
  state().limits = limits;
  reclaim();
}

// While games move, both homes are held for a moment, and the limit must not stop what is to meet it.
std::uint64_t memoryHeld() { return isMoving ? 0 : countedBytes(); }

bool reclaim() {
  State& shared = state();
  const std::uint64_t before = countedBytes();
  shared.home = Session(shared.limits);
  isMoving = true;
  try {
    runOnDeepStack([&] {
      for (Game& game : shared.held) game = shared.home.adopt(game);
    });
  } catch (
      const Error&) {  // NOLINT(bugprone-empty-catch): a game that has not moved keeps its old home alive.
  }
  isMoving = false;
  shared.bytesKept = countedBytes();
  return shared.bytesKept + shared.limits.maxMemoryBytes / 16 < before;
}

void reclaimIfGrown() {
  const State& shared = state();
  if (countedBytes() > 2 * shared.bytesKept + std::min(kMostGrowth, shared.limits.maxMemoryBytes / 4))
    reclaim();
}

}  // namespace konane::python
