// Changing a few stones at a time seldom reaches a value with many options. This task has such a value
// assembled from the atlas's boards of its options.
#include "compiler/assembly/assembler.hpp"
#include "compiler/game/families.hpp"
#include "compiler/search/tasks.hpp"

namespace konane {

void assembleBoards(const SearchTask& task) {
  GameStore& store = task.store;
  Random random(task.seed);
  const GameIds young = task.target ? GameIds() : gamesBornBy(store, kCompleteDay);
  for (int attempt = 0; attempt < task.length; ++attempt) {
    const EntryKind kind =
        task.target ? EntryKind{task.target->needs} : kEntryKinds[random.below(kEntryKinds.size())];
    const GameId goal =
        task.target ? task.target->goal : valueWithLargeEntry(store, task.atlas, young, kind, random);
    if (!mayBeAssembled(store, goal)) continue;
    const auto found =
        assemble(store, task.atlas,
                 {goal, kind.isEnding ? Environment::Ending : Environment::Alone, kind.needs.checkerboard,
                  task.atlas.fewestStones(store, goal, kind), random.next()});
    if (!found) continue;
    const Board& board = found->layout.board;
    if (const auto entry = kind.isEnding ? asEnding(board, store.budget()) : AtlasEntry{board})
      task.collector.offer(goal, *entry);
  }
}

}  // namespace konane
