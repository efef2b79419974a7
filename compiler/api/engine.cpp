#include "compiler/api/engine.hpp"

#include "base/temporarily.hpp"
#include "base/text.hpp"
#include "base/threads.hpp"
#include "compiler/functions/functions.hpp"
#include "compiler/game/portable_game.hpp"
#include "layout/board/board_text.hpp"

namespace konane::detail {
namespace {

thread_local const Engine* runningEngine = nullptr;
thread_local bool inProgressCallback = false;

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

Engine::Engine(const Limits& limits, const Resources& resources)
    : shared_(Access::sharedOf(resources)),
      budget_(watched(limits), shared_->cores),
      store_(budget_),
      solver_(store_),
      knownBoards_(store_, [this]() -> const Atlas& { return shared_->atlas(); }) {}

const Resources& Engine::usualResources() {
  static const Resources usual;
  return usual;
}

bool Engine::isRunning() const { return runningEngine == this; }

void Engine::run(const std::function<void()>& work) {
  if (isRunning()) {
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

void Engine::endSession() {
  const std::lock_guard lock(mutex_);
  budget_.forgetCallbacks();
  solver_.forgetProofs();
}

Game Engine::wrap(GameId game, std::optional<WrittenGame> written) {
  // A default-constructed game is 0 too, and must have the same hash.
  return Access::game(std::make_shared<const Origin>(Origin{shared_from_this(), std::move(written)}), game,
                      game == GameId::Zero ? 0 : store_.fingerprint(game));
}

GameId Engine::adopt(const Game& game) {
  Engine* owner = Access::originOf(game).engine.get();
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

Game Engine::adoptAsWritten(const Game& game) {
  const Origin& origin = Access::originOf(game);
  if (origin.engine.get() == this) return game;
  const GameId own = adopt(game);
  return compute([&] { return wrap(own, origin.engine ? origin.written : WrittenGame()); });
}

Layout wrapped(Engine& engine, BuiltBoard built) {
  LayoutParts parts{.construction = std::make_shared<const Construction>(std::move(built.layout)),
                    .strategy = built.strategy,
                    .method = std::move(built.method),
                    .neededEdges = sideNames(built.edges),
                    .minimal = built.minimal};
  for (const GameId game : built.games) parts.games.push_back(engine.wrap(game));
  return layoutOf(std::move(parts));
}

Scope checkedScope(GameStore& store, const Definitions& definitions) {
  Scope scope{definitions, builtInFunctions(), lettersIn(definitions)};
  for (const auto& [letter, value] : scope.letters)
    scope.definitions.erase(std::string(kLetterPrefix) + letter);
  checkDefinitions(store, scope);
  return scope;
}

Reading readGame(Engine& engine, const SourceText& source, const Scope& scope, ParseOptions options) {
  Reading reading = parseGame(engine.store(), source, scope, options);
  engine.notes().insert(engine.notes().end(), reading.notes.begin(), reading.notes.end());
  return reading;
}

}  // namespace konane::detail
