#include <fmt/format.h>

#include "compiler/game/families.hpp"
#include "compiler/notation/parser.hpp"
#include "compiler/search/atlas_builder.hpp"
#include "compiler/search/guided_search.hpp"
#include "tests/bench/rows.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

using Task = void (*)(const SearchTask&);
using NamedTasks = std::vector<std::pair<const char*, Task>>;

/// The other tasks keep their places, and so their seeds.
RoundPlan without(RoundPlan plan, Task leftOut) {
  for (auto& task : plan.tasks) {
    if (*task.target<Task>() == leftOut) task = [](const SearchTask& /*idle*/) {};
  }
  return plan;
}

/// Starts from an atlas that has only the exhaustive search, so that games of day 3 can be goals too.
void printValueRows(GameStore& store, const Atlas& start) {
  GameIds goals = randomGames(store, 4, 6, 1);
  for (const char* game : {"*3", "{1|*,+-1}", "{2|^,+-1}", "{0,*2|-1}", "{1,1*|^}", "{1|-1,-1*}"})
    goals.push_back(parseGame(store, {game}).game);
  fmt::print("| one round for a value, without | boards found | checkerboards found |\n|---|--:|--:|\n");
  for (const auto& [name, task] : NamedTasks{{"nothing", nullptr},
                                             {"assembly", assembleBoards},
                                             {"evolution toward the goal", evolveTowardGoal}}) {
    fmt::print("| {} |", name);
    for (const bool checkerboard : {false, true}) {
      int found = 0;
      int stones = 0;
      for (const GameId goal : goals) {
        ValueSearch search(store, start, {goal, {.checkerboard = checkerboard}}, 1);
        search.runRound(without(roundForValue(), task));
        found += search.best() ? 1 : 0;
        stones += search.best().value_or(AtlasEntry()).board.stoneCount();
      }
      fmt::print(" {} of {}; {} stones |", found, goals.size(), stones);
    }
    fmt::print("\n");
  }
}

void printAtlasRows(GameStore& store, const Atlas& start) {
  fmt::print("\n| one round for an atlas, without | boards | checkerboards | endings |\n|---|--:|--:|--:|\n");
  for (const auto& [name, task] : NamedTasks{{"nothing", nullptr},
                                             {"annealing of halves", annealHalves},
                                             {"evolution of rare values", evolveRareValues},
                                             {"assembly", assembleBoards}}) {
    Atlas atlas = start;
    buildAtlas(
        atlas, {.rounds = 1}, store.budget(), [](const Atlas& /*sofar*/) {}, without(roundForAtlas(), task));
    fmt::print("| {} |", name);
    for (const EntryKind kind : {EntryKind(), EntryKind{{.checkerboard = true}}, kEnding}) {
      const auto hasEntry = [&](GameId game) { return atlas.smallest(store, game, kind).has_value(); };
      fmt::print(" {} |", std::ranges::count_if(gamesBornBy(store, kCompleteDay), hasEntry));
    }
    fmt::print("\n");
  }
}

}  // namespace

void printTaskRows() {
  Budget budget;
  GameStore store(budget);
  Atlas start;
  buildAtlas(start, {.rounds = 0}, budget, [](const Atlas& /*sofar*/) {});
  printValueRows(store, start);
  printAtlasRows(store, start);
}

}  // namespace konane
