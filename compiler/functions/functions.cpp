#include "compiler/functions/functions.hpp"

#include "base/errors.hpp"
#include "compiler/fibnim/fibnim.hpp"
#include "compiler/game/atomic_weight.hpp"
#include "compiler/game/heating.hpp"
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

}  // namespace

const std::vector<GameFunction>& builtInFunctions() {
  using Takes = GameFunction::Takes;
  // clang-format off
  static const std::vector<GameFunction> functions{
      {"FibNim", "FibNim(PILE) or FibNim(PILE, LAST)", Takes::Integers, 1, 2, fibNim, true},
      {"AtomicWeight", "AtomicWeight(G)", Takes::Games, 1, 1, atomicWeight},
      {"Cool", "Cool(G, t)", Takes::Games, 2, 2,
       [](GameStore& store, const Arguments& given) { return cooled(store, given.games[0], given.games[1]); }},
      {"Freeze", "Freeze(G)", Takes::Games, 1, 1, freeze},
      {"Heat", "Heat(G, t)", Takes::Games, 2, 2,
       [](GameStore& store, const Arguments& given) { return heated(store, given.games[0], given.games[1]); }},
      {"Overheat", "Overheat(G, s, t)", Takes::Games, 3, 3,
       [](GameStore& store, const Arguments& given) { return overheated(store, given.games[0], given.games[1], given.games[2]); }},
      {"Rcf", "Rcf(G)", Takes::Games, 1, 1,
       [](GameStore& store, const Arguments& given) { return reducedCanonicalForm(store, given.games[0]); }},
      {"Konane", "Konane(\"xo.|...\"), with the rows in quotes", Takes::Text, 0, 0, konaneBoard},
  };
  // clang-format on
  return functions;
}

}  // namespace konane
