#include "compiler/compact/compact.hpp"

#include <fmt/core.h>

#include "compiler/atlas/explorer.hpp"
#include "compiler/compact/pruning.hpp"
#include "compiler/compact/weakening.hpp"
#include "compiler/construct/planner.hpp"
#include "compiler/notation/printer.hpp"
#include "layout/base/text.hpp"
#include "layout/placement.hpp"

namespace konane {
namespace {

/// The atlas's ending for a stone of `colour`, without that stone, and with every cell that play reaches.
std::optional<Shape> readyEnding(GameStore& store, const Atlas& atlas, Game game, Content colour) {
  const AtlasEntry* entry = atlas.findEnding(store, colour == Content::Black ? game : store.negate(game));
  if (entry == nullptr || entry->board.bounds().area() > std::int64_t{Explorer::kSide} * Explorer::kSide)
    return std::nullopt;
  Explorer explorer(store, entry->board.width(), entry->board.height());
  const Exploration exploration = explorer.explore(explorer.place(*entry).value(), INT_MAX).value();
  Shape shape;
  for (const Cell cell : explorer.cellsOf(exploration.reach)) {
    const Content content = cell == entry->arrival ? Content::Empty : entry->board.at(cell);
    shape.add({cell - *entry->arrival, colour == Content::Black ? content : opposite(content), Gadget::Ending,
               kNoSubgame});
  }
  return shape;
}

}  // namespace

CompactBoard Compactor::describe(const std::vector<Term>& terms, BoardNeeds needs) {
  const AtlasEntry sum = setApart(terms, needs.checkerboard);
  CompactBoard result{sum.board, {}, sum.edges, false};
  if (terms.size() > 1) {
    std::vector<std::string> values;
    values.reserve(terms.size());
    for (const Term& term : terms) values.push_back(printGame(store_, term.game));
    result.method = "a sum of " + join(values, " and ");
    return result;
  }
  const int stones = sum.board.stoneCount();
  const AtlasHistory& searched = atlas_.history;
  result.method =
      atlas_.stonesFor(store_, terms[0].game, needs) == stones ? "from the atlas" : "one row of free moves";
  // The search keeps every young value that it meets, so it has seen none with fewer stones.
  result.minimal = searched.exhaustedSide > 0 && stones <= searched.exhaustedStones + 1 &&
                   store_.birthday(terms[0].game) <= 3 &&
                   stones == atlas_.stonesFor(store_, terms[0].game, {});
  if (result.minimal && stones > 0) {
    result.method += fmt::format("; minimal: no board within {0} x {0} has this value with {1} or fewer",
                                 searched.exhaustedSide, counted(stones - 1, "stone"));
  }
  return result;
}

CompactBoard Compactor::construct(Game game) {
  GamePlan plan = planGame(store_, game, [&](Game subgame, Content colour) {
    return readyEnding(store_, atlas_, subgame, colour);
  });
  Construction layout = layOut(plan.plan, plan.root, store_.budget());
  const std::size_t laidOut = layout.stones.size();
  // Older games get more work, since their boards are larger.
  Trials trials(store_.budget(), store_.birthday(game) <= 3 ? 1'500'000 : 8'000'000);
  if (trials.start(layout.board)) {
    weaken(plan.plan, plan.root, layout, trials);
    layout.board = prune(layout, trials);
  }
  const std::size_t saved = laidOut - layout.board.stoneCount();
  CompactBoard result{std::move(layout.board), "the construction with endings from the atlas", 0, false};
  if (saved > 0) result.method += fmt::format(", less {} that it can do without", counted(saved, "stone"));
  if (const GamePlan plain = planGame(store_, game);
      plain.plan.predictStones()[0] < 2.0 * result.board.stoneCount()) {
    Board whole = layOut(plain.plan, plain.root, store_.budget()).board;
    if (isSmaller(whole, result.board)) result = {std::move(whole), "the construction", 0, false};
  }
  return result;
}

CompactBoard Compactor::compile(Game game, BoardNeeds needs) {
  const std::vector<Term> terms = sums_.smallestSum(game, needs);
  if (terms.empty() && needs.checkerboard) {
    throw Error(
        ErrorKind::Limit,
        "no checkerboard position of this value is known; without --checkerboard there is always a board");
  }
  std::optional<CompactBoard> best;
  if (!terms.empty()) best = describe(terms, needs);
  // Pruning is slow, and seldom takes off more than half.
  const bool canImprove = !best || (!needs.checkerboard && !store_.isInteger(game) &&
                                    planGame(store_, game).plan.predictStones()[0] < 3.0 * stonesIn(terms));
  if (!canImprove) return *best;
  CompactBoard constructed = construct(game);
  return best && !isSmaller(constructed.board, best->board) ? *best : constructed;
}

}  // namespace konane
