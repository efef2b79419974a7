// This file decides how strong each gadget of the construction must be. The argument is given for Left, and
// Right's is its mirror image. A board equals the canonical form G if
//   (1) no Left move on it is >= G, and
//   (2) for each Left option A of G, some Left move on it is >= A.
//
// After an unwanted stop, Right has a reply worth -p. That refutes the stop if -p <= G.
//
// The stop on A's turning point is X = {s, … | Y, …}, where Y = {A, … | -t} is Right's run to the corner.
//   For (1) we need Y <= G. That holds if -t <= every Right option of G, since then none of them is <= Y.
//   For (2) we need X >= A. That holds if s >= every Left option of A, if Right's unwanted stops are punished
//   by some q >= A, and if his backward capture, which opens taps worth at least n, is not <= A.
// The taps also punish the stop just past the turning point, so n must be at least p.
//
// The paper takes all of these "large enough". We take the least that will do, position by position.
#include "compiler/strategy/carvalho_santos.hpp"

#include <fmt/format.h>

#include <cmath>

#include "compiler/game/families.hpp"
#include "layout/carvalho_santos/placement.hpp"

namespace konane {
namespace {

// Behind a larger threat than this, a stop's exact value is slow to solve unless the lanes punish even more.
constexpr int kLargeThreat = 8;
// A player who is this far ahead would need long rubber bands at every position, so the lead is set aside.
constexpr std::int64_t kLargeLead = 10;
// Capping a strength keeps the arithmetic on cells within an int. The limit on stones refuses such a board.
constexpr std::int64_t kStrongest = INT_MAX / 8;

/// The fewest free moves, 0 or more, that are at least as good for the player as each of the games.
int movesToMatch(GameStore& store, Player player, const GameIds& games) {
  std::int64_t moves = 0;
  for (const GameId game : games)
    moves = std::max(moves, player == Player::Left ? integerAbove(store, game) : -integerBelow(store, game));
  return static_cast<int>(std::min(moves, kStrongest));
}

TurningStrengths strengthsFor(GameStore& store, GameId game, Player player, GameId option) {
  const Player responder = opponent(player);
  TurningStrengths strengths;
  strengths.responderPunishment = movesToMatch(store, player, {option});
  strengths.threat = movesToMatch(store, player, store.options(option, player));
  strengths.counterThreat = movesToMatch(store, responder, store.options(game, responder));
  if (strengths.threat > kLargeThreat)
    strengths.responderPunishment = std::max(strengths.responderPunishment, strengths.threat + 1);
  if (strengths.counterThreat > kLargeThreat) strengths.cornerPunishment = strengths.counterThreat + 1;
  const GameId forLeft = player == Player::Left ? option : store.negate(option);
  const int neverBeaten = movesToMatch(store, Player::Left, {store.number(integerBelow(store, forLeft))}) + 1;
  strengths.taps = std::max(movesToMatch(store, responder, {game}), neverBeaten);
  return strengths;
}

/// Gives strengths that serve anywhere in the game and leave no part out, as the paper draws them.
TurningStrengths uniformStrengths(const GameGraph& graph) {
  std::int64_t largest = 0;
  for (GameGraph::Vertex vertex = 0; vertex < graph.size(); ++vertex)
    largest = std::max(largest, std::abs(graph.integer(vertex).value_or(0)));
  const int n = static_cast<int>(std::min(largest, kStrongest)) + 2;
  return {n, n - 1, n - 1, n};
}

/// The board of *n has more than 3^n stones, so a large n is refused before its n² options are planned.
void refuseHugeNimbers(const GameStore& store, const GameGraph& graph) {
  constexpr std::int64_t kLargestPlanned = 200;
  for (const GameId game : graph.games()) {
    const NumberUpStar* value = store.numberUpStar(game);
    if (value == nullptr || value->star <= kLargestPlanned) continue;
    throw Error(LimitKind::Stones,
                fmt::format("the board would take more than 10^{:.0f} stones",
                            std::floor(static_cast<double>(value->star) * std::log10(3.0))));
  }
}

std::optional<Shape> readyEnding(GameStore& store, KnownBoards& known, GameId game, Player mover) {
  const auto& endings = known.endingsOf(mover == Player::Left ? game : store.negate(game));
  if (endings.empty()) return std::nullopt;
  Shape shape;
  Pen(shape, mover, Gadget::Ending).copy(*endings[0]);
  return shape;
}

/// Taking an integer from a game takes it from each position, so the graph stays the same.
Plan planWithout(GameStore& store, const GameGraph& graph, std::int64_t setAside, KnownBoards* known) {
  refuseHugeNimbers(store, graph);
  Plan plan{std::vector<PlanPosition>(graph.size()), {}, setAside};
  const auto gameAt = [&](GameGraph::Vertex vertex) {
    return store.subtract(graph.game(vertex), store.number(setAside));
  };
  for (const GameGraph::Vertex vertex : graph.optionsFirst()) {
    plan.optionsFirst.push_back(static_cast<PlanNode>(vertex));
    const GameId game = gameAt(vertex);
    PlanPosition& position = plan.positions[vertex];
    position.birthday = store.birthday(game);
    if (store.isInteger(game)) {
      position.integer = store.stop(game, Player::Left).numerator();
      continue;
    }
    for (const Player player : kPlayers) {
      position.punishment[player] = movesToMatch(store, opponent(player), {game});
      if (known != nullptr && vertex != GameGraph::kRoot)
        position.readyEnding[player] = readyEnding(store, *known, game, player);
      for (const GameGraph::Vertex option : graph.options(vertex, player)) {
        position.options[player].push_back(
            {static_cast<PlanNode>(option), player, strengthsFor(store, game, player, gameAt(option))});
      }
    }
  }
  return plan;
}

}  // namespace

Plan planGame(GameStore& store, const GameGraph& graph, KnownBoards* known) {
  Plan whole = planWithout(store, graph, 0, known);
  const GameId game = graph.game(GameGraph::kRoot);
  const std::int64_t lead = std::max<std::int64_t>(store.stop(game, Player::Right).floor(), 0) -
                            std::max<std::int64_t>((-store.stop(game, Player::Left)).floor(), 0);
  if (store.isInteger(game) || std::abs(lead) < kLargeLead) return whole;
  Plan rest = planWithout(store, graph, lead, known);
  return rest.predictStones()[0] < whole.predictStones()[0] ? rest : whole;
}

BuiltBoard buildCarvalhoSantos(GameStore& store, const GameGraph& graph) {
  return {layOut(planGame(store, graph), store.budget()), graph.games()};
}

BuiltBoard buildTurningPoint(GameStore& store, const GameGraph& graph) {
  const PlanOption option{PlanNode{}, Player::Left, uniformStrengths(graph)};
  return {layOutTurningPoint(planWithout(store, graph, 0, nullptr), option, option.strengths.taps,
                             store.budget()),
          graph.games()};
}

}  // namespace konane
