#include "tests/bench/measure.hpp"

#include <fmt/format.h>
#include <malloc.h>

#include <chrono>

#include "base/text.hpp"
#include "tests/support/naive_solver.hpp"

namespace konane {

Measurement measure(const Shell& shell, const std::string& command, int status, int count) {
  std::vector<Measurement> runs;
  for (int run = 0; run < count; ++run) {
    runs.push_back({shell.run("command time -q -f %M -o peak " + command)});
    if (runs.back().status != status) throw std::runtime_error(command + ": " + runs.back().err);
    runs.back().peakMegabytes = std::stod(shell.read("peak")) / 1024;
  }
  std::ranges::sort(runs, {}, &Outcome::seconds);
  return runs[count / 2];
}

std::string naiveCells(const std::function<void(GameStore&)>& work, double ourSeconds) {
  // What the naive solver freed for an earlier row would otherwise count against this one.
  malloc_trim(0);
  Budget budget({.timeoutSeconds = 10});
  GameStore store(budget);
  const auto start = std::chrono::steady_clock::now();
  try {
    work(store);
  } catch (const Error&) {
    return "unfinished | ";
  }
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  return fmt::format("{:.3f} | {:.3g}", elapsed.count(), elapsed.count() / ourSeconds);
}

std::string naiveCells(const std::string& boards, double ourSeconds) {
  const auto solveAll = [&](GameStore& store) {
    for (const std::string_view board : split(trim(boards), '\n')) solveNaively(store, Board::parse(board));
  };
  return naiveCells(solveAll, ourSeconds);
}

std::string code(std::string_view text) {
  const auto parts = split(text, '|');
  return "`" + join({parts.begin(), parts.end()}, "\\|") + "`";
}

}  // namespace konane
