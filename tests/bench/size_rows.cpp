#include <fmt/core.h>

#include <chrono>

#include "compiler/game/families.hpp"
#include "compiler/notation/parser.hpp"
#include "compiler/solver/naive_solver.hpp"
#include "tests/bench/rows.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

std::string describe(const std::vector<Board>& boards) {
  if (boards.size() == 1)
    return fmt::format("{} on {} × {}", boards[0].stoneCount(), boards[0].width(), boards[0].height());
  std::vector<int> sizes;
  int total = 0;
  for (const Board& board : boards) total += sizes.emplace_back(board.stoneCount());
  std::ranges::sort(sizes);
  return fmt::format("{}; {}; {}", total, sizes[sizes.size() / 2], sizes.back());
}

/// Returns the compact boards.
std::vector<Board> printRow(Workbench& bench, const std::string& name, const GameIds& games) {
  std::vector<Board> constructed;
  std::vector<Board> compact;
  std::chrono::duration<double> slowest{};
  for (const GameId game : games) {
    constructed.push_back(built(bench, game).layout.board);
    const auto start = std::chrono::steady_clock::now();
    compact.push_back(built(bench, game, Strategy::Compact).layout.board);
    slowest = std::max<decltype(slowest)>(slowest, std::chrono::steady_clock::now() - start);
  }
  fmt::print("| {} | {} | {} | {:.2f} |\n", name, describe(constructed), describe(compact), slowest.count());
  return compact;
}

template <typename Test>
bool holdsWithinLimits(Test test) {
  try {
    return test();
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

void printSizeRows() {
  Budget budget;
  GameStore store(budget);
  Workbench bench(store, std::make_shared<AtlasSource>());
  bench.sums();
  fmt::print("| games | `carvalho-santos` | `compact` | slowest `compact`, seconds |\n|---|--:|--:|--:|\n");
  printRow(bench, "the paper's example", {parseGame(store, {kExample, {}}).game});
  for (const std::string game : {"*2", "*3", "*4", "*5", "1/(2^30)", "1/(2^60)"}) {
    printRow(bench, "`" + game + "`", {parseGame(store, {game, {}}).game});
  }
  printRow(bench, "day 2", gamesBornBy(store, 2));
  const GameIds dayThree = gamesBornBy(store, 3);
  const std::vector<Board> boards = printRow(bench, "day 3", dayThree);
  for (const int day : {4, 5}) {
    GameIds games = randomGames(store, day, 40, 1);
    std::erase_if(games, [&](GameId game) { return bench.atlas().findBoard(store, game, {}).has_value(); });
    printRow(bench, fmt::format("{} random games of day {}, none in the atlas", games.size(), day), games);
  }

  int inAtlas = 0;
  int checkerboards = 0;
  int confirmed = 0;
  for (std::size_t index = 0; index < dayThree.size(); ++index) {
    const GameId game = dayThree[index];
    inAtlas += bench.atlas().findBoard(store, game, {}) ? 1 : 0;
    checkerboards += holdsWithinLimits([&] {
      return built(bench, game, Strategy::Compact, {.checkerboard = true}).layout.board.isCheckerboard();
    });
    const Budget::StepLimit limit(budget, 500'000);
    confirmed += holdsWithinLimits([&] {
      if (solveNaively(store, boards[index]) != game) throw std::logic_error("the naive solver disagrees");
      return true;
    });
  }
  fmt::print("\nOf day 3, {} are in the atlas, {} have a checkerboard, and the naive solver confirms {}.\n",
             inAtlas, checkerboards, confirmed);
}

}  // namespace konane
