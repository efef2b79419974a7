// A public `Game` is a handle into an engine's store. An operation on two games runs in the engine of the
// first, after the second has been copied there if it came from another.
#include "konane/game.hpp"

#include "compiler/game/thermograph.hpp"
#include "compiler/notation/printer.hpp"
#include "compiler/pipeline/engine.hpp"

namespace konane {
namespace {

using detail::Access;
using detail::Engine;

/// Calls `work(engine, first, second)` with the handles of both games in one engine.
template <typename Work>
auto withBoth(const Game& first, const Game& second, Work work) {
  std::shared_ptr<Engine> engine = Access::engineOf(Access::engineOf(first) ? first : second);
  if (!engine) engine = std::make_shared<Engine>();
  const GameId firstId = engine->adopt(first);
  const GameId secondId = engine->adopt(second);
  return engine->compute([&] { return work(*engine, firstId, secondId); });
}

template <typename Work>
auto with(const Game& game, Work work) {
  return withBoth(game, game, [&](Engine& engine, GameId id, GameId /*again*/) { return work(engine, id); });
}

Game numberIn(Engine& engine, Dyadic number) { return engine.wrap(engine.store().number(number)); }

}  // namespace

Game Access::game(std::shared_ptr<Engine> engine, GameId id, std::uint64_t fingerprint) {
  Game game;
  game.engine_ = std::move(engine);
  game.id_ = static_cast<std::uint32_t>(id);
  game.fingerprint_ = fingerprint;
  return game;
}

std::vector<Game> Game::options(Player player) const {
  return with(*this, [&](Engine& engine, GameId id) {
    // Listing the options of a huge nimber would fill the memory.
    const Budget::StepLimit limit(engine.store().budget(), engine.store().budget().limits().maxSteps);
    std::vector<Game> games;
    for (const GameId option : engine.store().sortedOptions(id, player)) games.push_back(engine.wrap(option));
    return games;
  });
}

std::int64_t Game::birthday() const {
  return with(*this, [](Engine& engine, GameId id) { return engine.store().birthday(id); });
}

Game Game::stop(Player first) const {
  return with(*this,
              [&](Engine& engine, GameId id) { return numberIn(engine, engine.store().stop(id, first)); });
}

Game Game::mean() const {
  return with(*this, [](Engine& engine, GameId id) {
    return numberIn(engine, thermographOf(engine.store(), id).mean);
  });
}

Game Game::temperature() const {
  return with(*this, [](Engine& engine, GameId id) {
    return numberIn(engine, thermographOf(engine.store(), id).temperature);
  });
}

std::string Game::text(Notation notation) const {
  return with(*this, [&](Engine& engine, GameId id) { return printGame(engine.store(), id, notation); });
}

Game Game::operator-() const {
  return with(*this, [](Engine& engine, GameId id) { return engine.wrap(engine.store().negate(id)); });
}

Game Game::operator+(const Game& other) const {
  return withBoth(*this, other, [](Engine& engine, GameId a, GameId b) {
    const Budget::StepLimit limit(engine.store().budget(), engine.store().budget().limits().maxSteps);
    return engine.wrap(engine.store().add(a, b));
  });
}

Game Game::operator-(const Game& other) const { return *this + -other; }

Order Game::compare(const Game& other) const {
  return withBoth(*this, other,
                  [](Engine& engine, GameId a, GameId b) { return engine.store().compare(a, b); });
}

bool Game::equals(const Game& other) const {
  if (engine_ == other.engine_) return id_ == other.id_;
  // Different fingerprints prove that games differ, but equal ones prove nothing.
  return fingerprint_ == other.fingerprint_ && compare(other) == Order::Equal;
}

}  // namespace konane
