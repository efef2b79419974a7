#include <fmt/format.h>

#include <chrono>
#include <numeric>
#include <regex>

#include "compiler/game/families.hpp"
#include "compiler/notation/parser.hpp"
#include "compiler/notation/printer.hpp"
#include "compiler/solver/naive_solver.hpp"
#include "konane/konane.hpp"
#include "tests/bench/rows.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

std::string describe(std::vector<int> sizes) {
  if (sizes.size() == 1) return std::to_string(sizes[0]);
  std::ranges::sort(sizes);
  return fmt::format("{}; {}; {}", std::reduce(sizes.begin(), sizes.end()), sizes[sizes.size() / 2],
                     sizes.back());
}

template <typename Work>
auto withinLimits(Work work) -> std::optional<decltype(work())> {
  try {
    return work();
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::Limit) throw;
    return std::nullopt;
  }
}

void printRow(Workbench& bench, const std::string& name, const std::vector<std::string>& games) {
  fmt::print("| {} |", name);
  for (const Strategy strategy : {Strategy::CarvalhoSantos, Strategy::Crossbar}) {
    const auto text = withinLimits([&] {
      std::vector<int> sizes;
      sizes.reserve(games.size());
      for (const std::string& game : games)
        sizes.push_back(
            built(bench, parseGame(bench.store(), {game, {}}).game, strategy).layout.board.stoneCount());
      return describe(sizes);
    });
    fmt::print(" {} |", text.value_or("refused"));
  }
  Session session;
  std::vector<int> sizes;
  std::chrono::duration<double> slowest{};
  for (const std::string& game : games) {
    const auto start = std::chrono::steady_clock::now();
    sizes.push_back(session.compile(game, Strategy::Compact).stones);
    slowest = std::max<decltype(slowest)>(slowest, std::chrono::steady_clock::now() - start);
  }
  fmt::print(" {} | {:.2f} |\n", describe(sizes), slowest.count());
  std::fflush(stdout);
}

void printRow(Workbench& bench, const std::string& name, const GameIds& games) {
  std::vector<std::string> texts;
  texts.reserve(games.size());
  for (const GameId game : games) texts.push_back(printGame(bench.store(), game));
  printRow(bench, name, texts);
}

void printDayThree(Workbench& bench) {
  GameStore& store = bench.store();
  int edgeFreeStones = 0;
  int confirmed = 0;
  int checkerboards = 0;
  for (const GameId game : gamesBornBy(store, 3)) {
    edgeFreeStones += built(bench, game, Strategy::Compact, {.edgeFree = true}).layout.board.stoneCount();
    checkerboards +=
        built(bench, game, Strategy::Compact, {.checkerboard = true}).layout.stones.empty() ? 1 : 0;
    const Board board = built(bench, game, Strategy::Compact).layout.board;
    confirmed +=
        withinSteps(store.budget(), 500'000, [&] { return solveNaively(store, board); }) == game ? 1 : 0;
  }
  fmt::print(
      "\nDay 3 takes {} stones edge-free, {} have a small checkerboard, and the naive solver confirms {}.\n",
      edgeFreeStones, checkerboards, confirmed);
}

}  // namespace

void printSizeRows() {
  Budget budget;
  GameStore store(budget);
  Workbench bench(store, std::make_shared<AtlasSource>());
  fmt::print(
      "| games | `carvalho-santos` | `crossbar` | `compact` | slowest `compact`, seconds "
      "|\n|---|--:|--:|--:|--:|\n");
  printRow(bench, "the paper's example", std::vector<std::string>{kExample});
  for (const std::string game :
       {"*2", "*3", "*4", "*5", "*8", "1/(2^30)", "699051/(2^20)", "^[20]*", "*4+1/16+^[3]",
        "+-1+-2+-3+-4+-5+-6", "{0,*|{0|-1/2},{*|-1/2}}", "{0,{0,{0|-1}|-1}|-1}"}) {
    printRow(bench, "`" + std::regex_replace(game, std::regex("[|]"), "\\|") + "`", std::vector{game});
  }
  printRow(bench, "day 2", gamesBornBy(store, 2));
  printRow(bench, "day 3", gamesBornBy(store, 3));
  for (const int day : {4, 5}) {
    GameIds games = randomGames(store, day, 40, 1);
    std::erase_if(games, [&](GameId game) { return !bench.shelf().termOf(game).parts->empty(); });
    printRow(bench, fmt::format("{} random games of day {}, none in the atlas", games.size(), day), games);
  }
  printDayThree(bench);
}

}  // namespace konane
