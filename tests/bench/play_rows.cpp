#include <fmt/format.h>

#include <map>

#include "base/files.hpp"
#include "base/text.hpp"
#include "compiler/solver/solver.hpp"
#include "layout/board/board_text.hpp"
#include "tests/bench/measure.hpp"
#include "tests/bench/rows.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

constexpr std::size_t kBoardsInRow = 20;

using Boards = std::vector<Board>;
/// Holds the boards that were answered in time, and their nodes, by their seconds.
using Times = std::multimap<double, std::pair<std::string, std::uint64_t>>;

Boards seededEndgames(int width, int height, int stones) {
  Random random(stones);
  Boards boards;
  while (boards.size() < kBoardsInRow) boards.push_back(randomEndgame(random, width, height, stones));
  return boards;
}

/// Play from an opening on three rows stays in the middle one, so these lose their stones at random instead.
Boards seededStrips(int stones) {
  Random random(stones);
  Boards boards(kBoardsInRow, opening(40, 3));
  for (Board& board : boards) {
    while (board.stoneCount() > stones) board.set({random.below(40), random.below(3)}, Content::Empty);
  }
  return boards;
}

Times timesOf(const Boards& boards, const std::function<void(Solver&, const Board&)>& ask) {
  Times times;
  for (const Board& board : boards) {
    Budget budget({.timeoutSeconds = 10});
    budget.restart();
    GameStore store(budget);
    Solver solver(store);
    const auto start = std::chrono::steady_clock::now();
    try {
      ask(solver, board);
      const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
      times.emplace(elapsed.count(), std::pair(boardLine(board), budget.steps()));
    } catch (const Error& error) {
      if (error.kind() != ErrorKind::Limit) throw;
    }
  }
  return times;
}

std::string cellsOf(const Times& times) {
  if (times.empty()) return "0 | |";
  const auto& [seconds, slowest] = *times.rbegin();
  return fmt::format("{} | {:.2f} | {:.1f}", times.size(), seconds,
                     static_cast<double>(slowest.second) / 1e6);
}

void printEndgameRow(const Boards& boards) {
  const bool isCrowded = boards[0].stoneCount() >= 40 && boards[0].height() > 3;
  const Times values =
      isCrowded ? Times() : timesOf(boards, [](Solver& solver, const Board& board) { solver.solve(board); });
  const Times outcomes = timesOf(boards, [](Solver& solver, const Board& board) { solver.outcome(board); });
  fmt::print("| {} × {}, {} stones | {} | {} | {} |\n", boards[0].width(), boards[0].height(),
             boards[0].stoneCount(), isCrowded ? "not tried | |" : cellsOf(values), cellsOf(outcomes),
             values.empty() ? " | " : naiveCells(values.begin()->second.first, values.begin()->first));
  std::fflush(stdout);
}

}  // namespace

void printEndgameRows(const std::optional<std::string>& file) {
  fmt::print(
      "| boards | values | slowest | its nodes | outcomes | slowest | its nodes | naive seconds | ratio "
      "|\n|---|--:|--:|--:|--:|--:|--:|--:|--:|\n");
  if (!file) {
    for (const int stones : {24, 28, 32, 36}) printEndgameRow(seededEndgames(8, 8, stones));
    printEndgameRow(seededEndgames(10, 10, 36));
    printEndgameRow(seededStrips(44));
    return;
  }
  std::map<std::int64_t, Boards> byStones;
  const std::string lines = readTextFile(*file);
  for (const std::string_view line : split(trim(lines), '\n')) {
    const Board board = Board::parse(line);
    byStones[board.stoneCount()].push_back(board);
  }
  for (const auto& [stones, boards] : byStones) printEndgameRow(boards);
}

void printThreadRows() {
  const Shell shell;
  fmt::print("| work | answer | seconds on one thread | on two | ratio | MB |\n|---|---|--:|--:|--:|--:|\n");
  const auto printRow = [&](const std::string& name, const Board& board, const std::string& flags) {
    const std::string command = fmt::format("konane solve -b '{}' {} --threads ", boardLine(board), flags);
    const Measurement one = measure(shell, command + "1");
    const Measurement two = measure(shell, command + "2");
    fmt::print("| {} | {} | {:.2f} | {:.2f} | {:.2f} | {:.0f} |\n", name, code(trim(two.out)), one.seconds,
               two.seconds, one.seconds / two.seconds, two.peakMegabytes);
    std::fflush(stdout);
  };
  printRow("the opening on 6 × 6", opening(6, 6), "");
  printRow("the opening on 6 × 7", opening(6, 7), "");
  const Boards endgames = seededEndgames(8, 8, 38);
  for (std::size_t index = 0; index < 3; ++index)
    printRow(fmt::format("who wins endgame {} of 38 stones", index + 1), endgames[index], "--outcome");
}

}  // namespace konane
