#include <fmt/format.h>

#include <chrono>
#include <numeric>
#include <regex>

#include "compiler/game/families.hpp"
#include "compiler/notation/parser.hpp"
#include "compiler/notation/printer.hpp"
#include "konane/konane.hpp"
#include "tests/bench/rows.hpp"
#include "tests/support/naive_solver.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

constexpr const char* kDomineering = "+-{0,{{2|0},2Tiny(2)|{2|0},Miny(2)}}";
constexpr const char* kClobber = "+-{^[2],{^*,^^|0,^*,+-{0,^*}}}";
// No search has been tuned on the games of this seed.
constexpr std::uint64_t kUnseenSeed = 77;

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

void printRow(KnownBoards& known, const std::string& name, const std::vector<std::string>& games) {
  fmt::print("| {} |", name);
  for (const Strategy strategy : {Strategy::CarvalhoSantos, Strategy::Crossbar}) {
    const auto text = withinLimits([&] {
      std::vector<int> sizes;
      sizes.reserve(games.size());
      for (const std::string& game : games)
        sizes.push_back(
            built(known, parseGame(known.store(), {game, {}}).game, strategy).layout.board.stoneCount());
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

void printRow(KnownBoards& known, const std::string& name, const GameIds& games) {
  std::vector<std::string> texts;
  texts.reserve(games.size());
  for (const GameId game : games) texts.push_back(printGame(known.store(), game));
  printRow(known, name, texts);
}

void printSmallCheckerboards(KnownBoards& known, const std::string& name, const GameIds& games) {
  std::vector<int> sizes;
  for (const GameId game : games) {
    const Construction layout = built(known, game, Strategy::Compact, {.checkerboard = true}).layout;
    if (layout.kind != Construction::Kind::Checkerboard) sizes.push_back(layout.board.stoneCount());
  }
  fmt::print("Of {}, {} of {} have a small checkerboard: {}.\n", name, sizes.size(), games.size(),
             describe(sizes));
}

void printDayThree(KnownBoards& known) {
  GameStore& store = known.store();
  int edgeFreeStones = 0;
  int confirmed = 0;
  for (const GameId game : gamesBornBy(store, 3)) {
    edgeFreeStones += built(known, game, Strategy::Compact, {.edgeFree = true}).layout.board.stoneCount();
    const Board board = built(known, game, Strategy::Compact).layout.board;
    confirmed +=
        withinSteps(store.budget(), 500'000, [&] { return solveNaively(store, board); }) == game ? 1 : 0;
  }
  fmt::print("\nDay 3 takes {} stones edge-free, and the naive solver confirms {}.\n", edgeFreeStones,
             confirmed);
  printSmallCheckerboards(known, "day 3", gamesBornBy(store, 3));
}

}  // namespace

void printSizeRows() {
  Budget budget;
  GameStore store(budget);
  KnownBoards known(store, builtInAtlas);
  fmt::print(
      "| games | `carvalho-santos` | `crossbar` | `compact` | slowest `compact`, seconds "
      "|\n|---|--:|--:|--:|--:|\n");
  printRow(known, "the paper's example", std::vector<std::string>{kExample});
  for (const std::string game :
       {"*2", "*3", "*4", "*5", "*8", "1/(2^30)", "699051/(2^20)", "^[20]*", "*4+1/16+^[3]",
        "+-1+-2+-3+-4+-5+-6", "{0,*|{0|-1/2},{*|-1/2}}", "{0,{0,{0|-1}|-1}|-1}", kDomineering, kClobber}) {
    printRow(known, "`" + std::regex_replace(game, std::regex("[|]"), "\\|") + "`", std::vector{game});
  }
  printRow(known, "day 2", gamesBornBy(store, 2));
  printRow(known, "day 3", gamesBornBy(store, 3));
  for (const int day : {4, 5}) {
    GameIds games = randomGames(store, day, 40, 1);
    std::erase_if(games, [&](GameId game) { return !known.termOf(game).boards->empty(); });
    printRow(known, fmt::format("{} random games of day {}, none in the atlas", games.size(), day), games);
  }
  const GameIds wide = randomWideGames(store, 60, kUnseenSeed);
  printRow(known, "60 random games of day 4, with two or three options a side", wide);
  printDayThree(known);
  printSmallCheckerboards(known, "the random games of day 4", randomGames(store, 4, 40, 1));
  printSmallCheckerboards(known, "those with two or three options a side", wide);
}

}  // namespace konane
