// The walks change a few stones at a time, and so seldom reach a value with many options. This task has such
// a value assembled from the atlas's boards of its options.
#include "compiler/assembly/assembler.hpp"
#include "compiler/game/families.hpp"
#include "compiler/search/annealing.hpp"
#include "compiler/search/tasks.hpp"

namespace konane {
namespace {

// One board takes about as long as this much effort.
constexpr int kEffortPerBoard = 4;

std::vector<Board> boardsIn(const Atlas& atlas, GameStore& store, GameId game) {
  std::vector<Board> boards;
  for (const bool checkerboard : {false, true}) {
    if (const auto entry = atlas.findBoard(store, game, {true, checkerboard})) boards.push_back(entry->board);
  }
  if (const AtlasEntry* ending = atlas.findEnding(store, game)) boards.push_back(ending->board);
  return boards;
}

/// Picks a young value that the atlas lacks, if there is one.
std::optional<GameId> pickMissing(const SearchTask& task, Quest quest, Random& random) {
  GameIds games = gamesBornBy(task.store, kCompleteDay);
  std::erase_if(games,
                [&](GameId game) { return stonesKnown(task.atlas, task.store, game, quest) != INT_MAX; });
  return games.empty() ? std::nullopt : std::optional(games[random.below(games.size())]);
}

}  // namespace

void assembleBoards(const SearchTask& task) {
  Random random(task.seed);
  const Stock stock = [&](GameId game) { return boardsIn(task.atlas, task.store, game); };
  for (int spent = kEffortPerBoard; spent <= task.effort; spent += kEffortPerBoard) {
    const Quest quest = task.aim ? Quest{task.aim->needs} : random.below(2) == 0 ? kCheckerboard : kEnding;
    const std::optional<GameId> goal = task.aim ? task.aim->goal : pickMissing(task, quest, random);
    if (!goal || !mayBeAssembled(task.store, *goal)) continue;
    const Environment environment = quest.isEnding ? Environment::Ending : Environment::Alone;
    const int toBeat = stonesKnown(task.atlas, task.store, *goal, quest);
    const auto found =
        assemble(task.store, stock, {*goal, environment, quest.needs.checkerboard, toBeat, random.next()});
    if (!found) continue;
    const Board& board = found->layout.board;
    if (const auto entry = quest.isEnding ? asEnding(board, task.store.budget()) : AtlasEntry{board})
      task.collector.offer(*goal, *entry);
  }
}

}  // namespace konane
