// A public `Game` is a handle into an engine's store. An operation on two games runs in the engine of the
// first, after the second has been copied there if it came from another.
#include "konane/game.hpp"

#include "compiler/api/engine.hpp"
#include "compiler/game/atomic_weight.hpp"
#include "compiler/game/heating.hpp"
#include "compiler/game/portable_game.hpp"
#include "compiler/game/thermograph.hpp"
#include "compiler/notation/printer.hpp"

namespace konane {
namespace {

using detail::Access;
using detail::Engine;

/// Gives the engine of the first of the games that has one.
std::shared_ptr<Engine> engineFor(const std::vector<Game>& games) {
  for (const Game& game : games) {
    if (Access::originOf(game).engine) return Access::originOf(game).engine;
  }
  return std::make_shared<Engine>();
}

template <typename Work>
auto with(const Game& game, Work work) {
  const std::shared_ptr<Engine> engine = engineFor({game});
  return engine->compute([&] { return work(*engine, Access::idOf(game)); });
}

/// Calls `work(store, handles)` under the limit on steps.
template <typename Work>
std::vector<Game> derived(const std::vector<Game>& games, Work work) {
  const std::shared_ptr<Engine> engine = engineFor(games);
  const GameIds ids = engine->adopt(games);
  return engine->compute([&] {
    GameStore& store = engine->store();
    std::vector<Game> results;
    for (const GameId result : underStepLimit(store.budget(), [&] { return GameIds{work(store, ids)}; }))
      results.push_back(engine->wrap(result));
    return results;
  });
}

Game numberIn(Engine& engine, Dyadic number) { return engine.wrap(engine.store().number(number)); }

}  // namespace

const detail::Origin& Access::originOf(const Game& game) {
  static const Origin none;
  return game.origin_ ? *game.origin_ : none;
}

Game Access::game(std::shared_ptr<const Origin> origin, GameId id, std::uint64_t fingerprint) {
  Game game;
  game.origin_ = std::move(origin);
  game.id_ = static_cast<std::uint32_t>(id);
  game.fingerprint_ = fingerprint;
  return game;
}

std::vector<Game> Game::options(Player player) const {
  return derived({*this},
                 [&](GameStore& store, const GameIds& ids) { return store.sortedOptions(ids[0], player); });
}

std::vector<Game> Game::terms() const {
  return with(*this, [&](Engine& engine, GameId id) {
    std::vector<Game> terms;
    for (const GameId term : termsOf(engine.store(), Access::originOf(*this).sums, id))
      terms.push_back(Access::game(origin_, term, engine.wrap(term).hash()));
    return terms;
  });
}

std::vector<std::int64_t> Game::pack() const {
  return with(*this, [](Engine& engine, GameId id) { return PortableGame(engine.store(), id).numbers(); });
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

Game Game::nortonMultiply(const Game& unit) const {
  return derived({*this, unit}, [](GameStore& store, const GameIds& ids) {
    return nortonProduct(store, ids[0], ids[1]);
  })[0];
}

std::vector<std::pair<Game, Game>> Game::wall(Player player) const {
  return with(*this, [&](Engine& engine, GameId id) {
    const Thermograph thermograph = thermographOf(engine.store(), id);
    std::vector<std::pair<Game, Game>> corners;
    for (const auto& [temperature, value] : thermograph.walls[player].corners)
      corners.emplace_back(numberIn(engine, temperature), numberIn(engine, value));
    return corners;
  });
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
  return with(*this, [&](Engine& engine, GameId id) {
    return engine.store().budget().withoutDeadline([&] { return printGame(engine.store(), id, notation); });
  });
}

Game Game::operator-() const {
  return with(*this, [&](Engine& engine, GameId id) {
    return engine.wrap(engine.store().negate(id), Access::originOf(*this).sums);
  });
}

Game Game::operator+(const Game& other) const {
  const std::shared_ptr<Engine> engine = engineFor({*this, other});
  const Game first = engine->adoptWithTerms(*this);
  const Game second = engine->adoptWithTerms(other);
  return engine->compute([&] {
    GameStore& store = engine->store();
    const GameId a = Access::idOf(first);
    const GameId b = Access::idOf(second);
    const GameId sum = underStepLimit(store.budget(), [&] { return store.add(a, b); });
    return engine->wrap(sum,
                        sumsOfSum(store, a, Access::originOf(first).sums, b, Access::originOf(second).sums));
  });
}

Game Game::operator-(const Game& other) const { return *this + -other; }

Order Game::compare(const Game& other) const {
  const std::shared_ptr<Engine> engine = engineFor({*this, other});
  const GameIds ids = engine->adopt({*this, other});
  return engine->compute([&] { return engine->store().compare(ids[0], ids[1]); });
}

bool Game::equals(const Game& other) const {
  if (Access::originOf(*this).engine == Access::originOf(other).engine) return id_ == other.id_;
  // Different fingerprints prove that games differ, but equal ones prove nothing.
  return fingerprint_ == other.fingerprint_ && compare(other) == Order::Equal;
}

}  // namespace konane
