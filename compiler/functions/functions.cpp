#include "compiler/functions/functions.hpp"

#include <fmt/ranges.h>

#include "base/errors.hpp"
#include "compiler/fibnim/fibnim.hpp"
#include "compiler/game/atomic_weight.hpp"
#include "compiler/game/heating.hpp"
#include "compiler/game/thermograph.hpp"
#include "compiler/rulesets/rulesets.hpp"
#include "compiler/solver/solver.hpp"

namespace konane {
namespace {

using Arguments = GameFunction::Arguments;

GameId fibNim(GameStore& store, const Arguments& given) {
  const auto integer = [&](std::size_t index) {
    return store.stop(given.games[index], Player::Left).numerator();
  };
  const auto last = given.games.size() == 2 ? std::optional(integer(1)) : std::nullopt;
  return store.nimber(fibNimNimber(integer(0), last, store.budget()));
}

GameId atomicWeight(GameStore& store, const Arguments& given) {
  const GameId game = given.games[0];
  if (const auto weight = atomicWeightOf(store, game)) return *weight;
  const bool isInfinitesimal = store.stop(game, Player::Left) == 0 && store.stop(game, Player::Right) == 0;
  refuse(std::string("this game has no atomic weight, since ") +
         (isInfinitesimal ? "it plays like no multiple of up" : "it is not infinitesimal"));
}

GameId freeze(GameStore& store, const Arguments& given) {
  const GameId game = given.games[0];
  if (store.isNumber(game) && !store.isInteger(game)) {
    given.notes.push_back(
        "Freeze cools " + store.stop(game, Player::Left).text() +
        " by its negative temperature, as the books do, which adds a star; CGSuite leaves a number as it is");
  }
  return frozen(store, game);
}

GameId konaneBoard(GameStore& store, const Arguments& given) {
  const Board board = [&] {
    try {
      return Board::parse(given.text);
    } catch (const Error& error) {
      throw restated(error, std::string("in this board, ") + error.what(), {});
    }
  }();
  // Time and memory limit the solving of a board, as they do everywhere.
  return within(store.budget(), {.role = Allowance::Role::Waiver}, [&] { return Solver(store).solve(board); })
      .value();
}

GameId positionValue(const Ruleset& ruleset, GameStore& store, const Arguments& given) {
  PositionText written{given.text, {}};
  for (const GameId number : given.games)
    written.numbers.push_back(store.stop(number, Player::Left).numerator());
  const std::string key = fmt::format("{} {} {}", ruleset.name, written.numbers, written.text);
  auto known = store.positionValues().find(key);
  if (known == store.positionValues().end()) {
    const GameId value = within(store.budget(), {.role = Allowance::Role::Waiver}, [&] {
                           return ruleset.read(written).value(store);
                         }).value();
    known = store.positionValues().emplace(key, value).first;
  }
  if (given.positions != nullptr) {
    constexpr std::size_t kMostDrawn = 100;
    if (given.positions->size() == kMostDrawn)
      throw Error(LimitKind::Picture, fmt::format("a figure shows at most {} positions", kMostDrawn));
    given.positions->push_back({std::string(ruleset.name), written.text, written.numbers, known->second});
  }
  return known->second;
}

GameFunction functionOf(const Ruleset& ruleset) {
  using Takes = GameFunction::Takes;
  return {
      std::string(ruleset.name),
      std::string(ruleset.usage),
      !ruleset.takesText         ? Takes::Integers
      : ruleset.mostNumbers == 0 ? Takes::Text
                                 : Takes::TextOrIntegers,
      ruleset.fewestNumbers,
      ruleset.mostNumbers,
      [&ruleset](GameStore& store, const Arguments& given) { return positionValue(ruleset, store, given); }};
}

GameFunction unary(const std::string& name, GameId (*apply)(GameStore&, GameId)) {
  return {name,
          name + "(G)",
          GameFunction::Takes::Games,
          1,
          1,
          [apply](GameStore& store, const Arguments& given) { return apply(store, given.games[0]); }};
}

GameFunction norton(const std::string& name) {
  return {
      name, name + "(G, U)", GameFunction::Takes::Games, 2, 2, [](GameStore& store, const Arguments& given) {
        return nortonProduct(store, given.games[0], given.games[1]);
      }};
}

std::vector<GameFunction> gatherFunctions() {
  using Takes = GameFunction::Takes;
  // clang-format off
  std::vector<GameFunction> functions{
      {"FibNim", "FibNim(PILE) or FibNim(PILE, LAST)", Takes::Integers, 1, 2, fibNim, true},
      {"AtomicWeight", "AtomicWeight(G)", Takes::Games, 1, 1, atomicWeight},
      {"Cool", "Cool(G, t)", Takes::Games, 2, 2,
       [](GameStore& store, const Arguments& given) { return cooled(store, given.games[0], given.games[1]); }},
      {"Freeze", "Freeze(G)", Takes::Games, 1, 1, freeze},
      {"Heat", "Heat(G, t)", Takes::Games, 2, 2,
       [](GameStore& store, const Arguments& given) { return heated(store, given.games[0], given.games[1]); }},
      {"Overheat", "Overheat(G, s, t)", Takes::Games, 3, 3,
       [](GameStore& store, const Arguments& given) { return overheated(store, given.games[0], given.games[1], given.games[2]); }},
      norton("NortonProduct"),
      norton("NortonMultiply"),
      unary("Rcf", reducedCanonicalForm),
      unary("ReducedCanonicalForm", reducedCanonicalForm),
      unary("CanonicalForm", [](GameStore& /*store*/, GameId game) { return game; }),
      unary("GameValue", [](GameStore& /*store*/, GameId game) { return game; }),
      unary("Birthday", [](GameStore& store, GameId game) { return store.number(store.birthday(game)); }),
      unary("LeftStop", [](GameStore& store, GameId game) { return store.number(store.stop(game, Player::Left)); }),
      unary("RightStop", [](GameStore& store, GameId game) { return store.number(store.stop(game, Player::Right)); }),
      unary("Mean", [](GameStore& store, GameId game) { return store.number(thermographOf(store, game).mean); }),
      unary("Temperature", [](GameStore& store, GameId game) { return store.number(thermographOf(store, game).temperature); }),
      {"Konane", "Konane(\"xo.|...\"), with the rows in quotes", Takes::Text, 0, 0, konaneBoard},
  };
  // clang-format on
  for (const Ruleset& ruleset : rulesets()) functions.push_back(functionOf(ruleset));
  return functions;
}

}  // namespace

const std::vector<GameFunction>& builtInFunctions() {
  static const std::vector<GameFunction> functions = gatherFunctions();
  return functions;
}

}  // namespace konane
