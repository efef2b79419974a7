// This strategy tries three sources and keeps the board with the fewest stones: one entry of the atlas, a sum
// of entries, and the construction with endings from the atlas, weakened and pruned. None of them is trusted,
// since the caller solves the result back.
#include "compiler/strategy/compact/compact.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "compiler/atlas/explorer.hpp"
#include "compiler/notation/printer.hpp"
#include "compiler/solver/edges.hpp"
#include "compiler/strategy/carvalho_santos.hpp"
#include "compiler/strategy/compact/pruning.hpp"
#include "compiler/strategy/compact/weakening.hpp"
#include "layout/carvalho_santos/placement.hpp"

namespace konane {
namespace {

// Pruning a young game gets about a second of search steps. An older one gets more, since its board is
// larger.
constexpr std::uint64_t kPruningStepsForYoungGames = 1'500'000;
constexpr std::uint64_t kPruningStepsForOlderGames = 8'000'000;
// Pruning is slow, and seldom takes off two thirds, so it is not tried against a sum that is this much
// smaller.
constexpr double kMostGainByPruning = 3;
// The estimate of a construction's stones is within this factor of the truth.
constexpr double kEstimateSlack = 2;

/// Gives the atlas's ending for the player's stone, without that stone, and with every cell that play
/// reaches.
std::optional<Shape> readyEnding(GameStore& store, const Atlas& atlas, GameId game, Player player) {
  const AtlasEntry* entry = atlas.findEnding(store, player == Player::Left ? game : store.negate(game));
  if (entry == nullptr || boundsOf(entry->board).area() > std::int64_t{Explorer::kSide} * Explorer::kSide)
    return std::nullopt;
  Explorer explorer(store, entry->board.width(), entry->board.height());
  const Exploration exploration = explorer.explore(explorer.place(*entry).value(), INT_MAX).value();
  Shape shape;
  for (const Cell cell : explorer.cellsOf(exploration.reach)) {
    const Content content = cell == entry->arrival ? Content::Empty : entry->board.at(cell);
    shape.add({cell - *entry->arrival, player == Player::Left ? content : opposite(content), Gadget::Ending,
               kNoSubgame});
  }
  return shape;
}

BuiltBoard plainBoard(Board board, std::string method) {
  return {{std::move(board), {}, {}}, {}, std::move(method)};
}

BuiltBoard boardOfSum(Workbench& bench, const std::vector<Term>& terms, BoardNeeds needs) {
  GameStore& store = bench.store();
  const AtlasEntry sum = setApart(terms, needs.checkerboard);
  BuiltBoard result = plainBoard(sum.board, "");
  // Play may reach an edge without the value depending on it.
  Solver solver(store);
  result.edges = sidesThatMatter(solver, sum.board, sum.edges);
  if (terms.size() > 1) {
    std::vector<std::string> values;
    values.reserve(terms.size());
    for (const Term& term : terms) values.push_back(printGame(store, term.game));
    result.method = "a sum of " + join(values, " and ");
    return result;
  }
  const Atlas& atlas = bench.atlas();
  const GameId game = terms[0].game;
  const int stones = sum.board.stoneCount();
  const AtlasHistory& searched = atlas.history;
  result.method = atlas.stonesFor(store, game, needs) == stones ? "from the atlas" : "one row of free moves";
  // The search keeps every young value that it meets, so it has met this one on no board with fewer stones.
  result.minimal = searched.exhaustedSide > 0 && stones <= searched.exhaustedStones + 1 &&
                   store.birthday(game) <= kCompleteDay && stones == atlas.stonesFor(store, game, {});
  if (result.minimal && stones > 0) {
    result.method += fmt::format("; minimal: no board within {0} x {0} has this value with {1} or fewer",
                                 searched.exhaustedSide, counted(stones - 1, "stone"));
  }
  return result;
}

BuiltBoard prunedConstruction(Workbench& bench, const GameGraph& graph) {
  GameStore& store = bench.store();
  Plan plan = planGame(store, graph, [&](GameId subgame, Player player) {
    return readyEnding(store, bench.atlas(), subgame, player);
  });
  Construction layout = layOut(plan, store.budget());
  const std::size_t laidOut = layout.stones.size();
  const bool isYoung = store.birthday(graph.game(GameGraph::kRoot)) <= kCompleteDay;
  Trials trials(store.budget(), isYoung ? kPruningStepsForYoungGames : kPruningStepsForOlderGames);
  if (trials.start(layout.board)) {
    weaken(plan, layout, trials);
    layout.board = prune(layout, trials);
  }
  const int stones = layout.board.stoneCount();
  if (const Plan plain = planGame(store, graph); plain.predictStones()[0] < kEstimateSlack * stones) {
    Board whole = layOut(plain, store.budget()).board;
    if (isSmaller(whole, layout.board)) return plainBoard(std::move(whole), "the construction");
  }
  std::string method = "the construction with endings from the atlas";
  if (const std::size_t saved = laidOut - stones; saved > 0)
    method += fmt::format(", less {} that it can do without", counted(saved, "stone"));
  return plainBoard(std::move(layout.board), std::move(method));
}

}  // namespace

BuiltBoard buildCompact(Workbench& bench, const GameGraph& graph, BoardNeeds needs) {
  const std::vector<Term> terms = bench.sums().smallestSum(graph.game(GameGraph::kRoot), needs);
  if (terms.empty() && needs.checkerboard) {
    throw Error(
        LimitKind::NoKnownBoard,
        "no checkerboard position of this value is known; without --checkerboard there is always a board");
  }
  if (terms.empty()) return prunedConstruction(bench, graph);
  BuiltBoard sum = boardOfSum(bench, terms, needs);
  if (needs.checkerboard || graph.integer(GameGraph::kRoot) ||
      planGame(bench.store(), graph).predictStones()[0] >=
          std::min(kMostGainByPruning * stonesIn(terms),
                   static_cast<double>(bench.store().budget().limits().maxStones)))
    return sum;
  BuiltBoard constructed = prunedConstruction(bench, graph);
  return isSmaller(constructed.layout.board, sum.layout.board) ? constructed : sum;
}

}  // namespace konane
