// A public `Game` is a handle into an engine's store. An operation on two games runs in the engine of the
// first, after the second has been copied there if it came from another.
#include "konane/game.hpp"

#include "compiler/game/atomic_weight.hpp"
#include "compiler/game/heating.hpp"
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

/// Calls `work(store, handles)` under the limit on steps, in the engine of the first of the games that has
/// one.
template <typename Work>
std::vector<Game> derived(const std::vector<Game>& games, Work work) {
  const auto owned =
      std::ranges::find_if(games, [](const Game& game) { return Access::engineOf(game) != nullptr; });
  const std::shared_ptr<Engine> engine =
      owned == games.end() ? std::make_shared<Engine>() : Access::engineOf(*owned);
  const GameIds ids = engine->adopt(games);
  return engine->compute([&] {
    GameStore& store = engine->store();
    const Budget::StepLimit limit(store.budget(), store.budget().limits().maxSteps);
    std::vector<Game> results;
    for (const GameId result : GameIds{work(store, ids)}) results.push_back(engine->wrap(result));
    return results;
  });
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
  return derived({*this},
                 [&](GameStore& store, const GameIds& ids) { return store.sortedOptions(ids[0], player); });
}

std::vector<Game> Game::incentives() const {
  return derived({*this}, [](GameStore& store, const GameIds& ids) { return incentivesOf(store, ids[0]); });
}

std::optional<Game> Game::atomicWeight() const {
  const std::vector<Game> weights = derived({*this}, [](GameStore& store, const GameIds& ids) {
    const std::optional<GameId> weight = atomicWeightOf(store, ids[0]);
    return weight ? GameIds{*weight} : GameIds();
  });
  return weights.empty() ? std::nullopt : std::optional(weights[0]);
}

Game Game::cool(const Game& t) const {
  return derived({*this, t},
                 [](GameStore& store, const GameIds& ids) { return cooled(store, ids[0], ids[1]); })[0];
}

Game Game::freeze() const {
  return derived({*this}, [](GameStore& store, const GameIds& ids) { return frozen(store, ids[0]); })[0];
}

Game Game::heat(const Game& t) const {
  return derived({*this, t},
                 [](GameStore& store, const GameIds& ids) { return heated(store, ids[0], ids[1]); })[0];
}

Game Game::overheat(const Game& s, const Game& t) const {
  return derived({*this, s, t}, [](GameStore& store, const GameIds& ids) {
    return overheated(store, ids[0], ids[1], ids[2]);
  })[0];
}

Game Game::rcf() const {
  return derived({*this},
                 [](GameStore& store, const GameIds& ids) { return reducedCanonicalForm(store, ids[0]); })[0];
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
  return derived({*this, other},
                 [](GameStore& store, const GameIds& ids) { return store.add(ids[0], ids[1]); })[0];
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
