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

/// Gives the game as it was written, or else its value. It must be one of the store's.
WrittenGame operandOf(GameStore& store, const Game& game) {
  const std::optional<WrittenGame>& written = Access::originOf(game).written;
  if (written && written->size() <= detail::kMostPartsKept) return *written;
  return WrittenGame(
      WrittenGame::Computed{{store, Access::idOf(game)}, written ? "a game of over 1,000 parts" : ""});
}

Game sumOf(const Game& one, const Game& other, bool isSubtracted) {
  const std::shared_ptr<Engine> engine = engineFor({one, other});
  const Game first = engine->adoptAsWritten(one);
  const Game second = engine->adoptAsWritten(other);
  return engine->compute([&] {
    GameStore& store = engine->store();
    const GameId added = isSubtracted ? store.negate(Access::idOf(second)) : Access::idOf(second);
    const GameId sum = underStepLimit(store.budget(), [&] { return store.add(Access::idOf(first), added); });
    // As in the text A + B + C, a sum on the left gets one more term.
    const WrittenGame before = operandOf(store, first);
    const WrittenGame& bare = before.as<WrittenGame::Source>() != nullptr ? before.parts()[0] : before;
    const auto* earlier = bare.as<WrittenGame::Sum>();
    std::vector terms = earlier != nullptr && !earlier->isOneValue ? bare.parts() : std::vector{before};
    const WrittenGame last = operandOf(store, second);
    terms.push_back(isSubtracted ? WrittenGame(WrittenGame::Negative{true}, {last}) : last);
    return engine->wrap(sum, WrittenGame(WrittenGame::Sum{}, std::move(terms)));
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
  return with(*this, [&](Engine& engine, GameId /*id*/) {
    std::vector<Game> terms;
    const std::optional<WrittenGame>& whole = Access::originOf(*this).written;
    const std::vector<WrittenGame> written = whole ? whole->terms() : std::vector<WrittenGame>();
    WrittenValues values(engine.store());
    for (const WrittenGame& term : written) {
      if (const GameId value = values.of(term); value != GameId::Zero)
        terms.push_back(engine.wrap(value, term));
    }
    if (terms.size() == 1) terms.clear();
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
    const GameId negative = engine.store().negate(id);
    if (!Access::originOf(*this).written) return engine.wrap(negative);
    return engine.wrap(negative, WrittenGame(WrittenGame::Negative{}, {operandOf(engine.store(), *this)}));
  });
}

Game Game::operator+(const Game& other) const { return sumOf(*this, other, false); }

Game Game::operator-(const Game& other) const { return sumOf(*this, other, true); }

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
