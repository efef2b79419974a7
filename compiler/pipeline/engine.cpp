#include "compiler/pipeline/engine.hpp"

#include <utility>

#include "base/threads.hpp"
#include "compiler/game/portable_game.hpp"
#include "compiler/pipeline/functions.hpp"
#include "layout/board/board_text.hpp"

namespace konane::detail {
namespace {

thread_local const Engine* runningEngine = nullptr;
thread_local bool inProgressCallback = false;

/// Gives a variable a value until the end of the scope.
template <typename Value>
class Temporarily {
 public:
  Temporarily(Value& variable, std::type_identity_t<Value> value)
      : variable_(variable), before_(std::exchange(variable, value)) {}
  ~Temporarily() { variable_ = before_; }
  Temporarily(const Temporarily&) = delete;
  Temporarily& operator=(const Temporarily&) = delete;

 private:
  Value& variable_;
  Value before_;
};

/// Makes the progress callback leave a trace while it runs.
Limits watched(Limits limits) {
  if (!limits.progress) return limits;
  limits.progress = [report = limits.progress](const Progress& progress) {
    const Temporarily inside(inProgressCallback, true);
    report(progress);
  };
  return limits;
}

}  // namespace

Engine::Engine(const Limits& limits, std::shared_ptr<AtlasSource> atlas)
    : budget_(watched(limits)), store_(budget_), solver_(store_), bench_(store_, std::move(atlas)) {}

void Engine::run(const std::function<void()>& work) {
  if (runningEngine == this) {
    // The callback interrupts the store in the middle of a change.
    if (inProgressCallback) refuse("a progress callback may not use its own session or that session's games");
    return work();
  }
  const std::lock_guard lock(mutex_);

  try {
    runOnDeepStack([&] {
      const Temporarily running(runningEngine, this);
      budget_.restart();
      work();
    });
  } catch (const std::bad_alloc&) {
    throw outOfMemory();
  }
}

void Engine::call(const std::function<void()>& work) {
  const bool isOutermost = runningEngine != this;
  run([&] {
    if (isOutermost) notes_.clear();
    work();
  });
}

void Engine::endSession() {
  const std::lock_guard lock(mutex_);
  budget_.forgetCallbacks();
  solver_.forgetProofs();
}

Game Engine::wrap(GameId game) {
  // A default-constructed game is 0 too, and must have the same hash.
  return Access::game(shared_from_this(), game, game == GameId::Zero ? 0 : store_.fingerprint(game));
}

GameId Engine::adopt(const Game& game) {
  Engine* owner = Access::engineOf(game).get();
  if (owner == nullptr || owner == this) return Access::idOf(game);
  const PortableGame copy = owner->compute([&] { return PortableGame(owner->store(), Access::idOf(game)); });
  return compute([&] { return copy.into(store_); });
}

GameIds Engine::adopt(const std::vector<Game>& games) {
  GameIds ids;
  ids.reserve(games.size());
  for (const Game& game : games) ids.push_back(adopt(game));
  return ids;
}

LayoutData layoutDataOf(Engine& engine, BuiltBoard built) {
  LayoutData data{std::make_shared<const Construction>(std::move(built.layout))};
  for (const GameId game : built.games) data.games.push_back(engine.wrap(game));
  data.method = std::move(built.method);
  data.neededEdges = sideNames(built.edges);
  data.minimal = built.minimal;
  return data;
}

Scope checkedScope(GameStore& store, const Definitions& definitions) {
  Scope scope{definitions, builtInFunctions()};
  checkDefinitions(store, scope);
  return scope;
}

Reading readGame(Engine& engine, const SourceText& source, const Scope& scope, ParseOptions options) {
  Reading reading = parseGame(engine.store(), source, scope, options);
  engine.notes().insert(engine.notes().end(), reading.notes.begin(), reading.notes.end());
  return reading;
}

}  // namespace konane::detail
