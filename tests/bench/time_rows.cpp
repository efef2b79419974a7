#include <fmt/format.h>

#include "base/text.hpp"
#include "compiler/game/families.hpp"
#include "compiler/notation/printer.hpp"
#include "tests/bench/measure.hpp"
#include "tests/bench/rows.hpp"

namespace konane {
namespace {

std::string dayThreeLines() {
  Budget budget;
  GameStore store(budget);
  std::string lines;
  for (const GameId game : gamesBornBy(store, 3)) lines += printGame(store, game) + "\n";
  return lines;
}

std::ptrdiff_t stonesIn(const std::string& boards) {
  return std::ranges::count(boards, 'x') + std::ranges::count(boards, 'o');
}

void printSolverRow(const Shell& shell, const std::string& name, const std::string& command,
                    const std::string& items) {
  shell.write("items", items);
  const Measurement outcome = measure(shell, "konane " + command + " --batch items");
  const std::string& boards = command == "solve" ? items : outcome.out;

  fmt::print("| {} | {} | {:.3f} | {:.0f} | {} |\n", name, stonesIn(boards), outcome.seconds,
             outcome.peakMegabytes, naiveCells(boards, outcome.seconds));
  std::fflush(stdout);
}

}  // namespace

void printSolverRows() {
  const Shell shell;
  const std::string dayThree = dayThreeLines();
  fmt::print("| work | stones | seconds | MB | naive seconds | ratio |\n|---|--:|--:|--:|--:|--:|\n");
  printSolverRow(shell, "compile all of day 3", "compile", dayThree);
  for (const char* game : {kExample, "*2", "*4", "*5", "*6", "*7", "*8", "{5,{7|2}|-3,{-1|-6}}",
                           "{50,{70|20}|-30,{-10|-60}}", "1/(2^60)"}) {
    printSolverRow(shell, "compile " + code(game), "compile", game);
  }
  for (const char* board : {"xoxoxo|ox..ox|xoxoxo|oxoxox", "xoxox|oxoxo|xo..x|oxoxo|xoxox",
                            "xoxoxo|oxoxox|xo..xo|oxoxox|xoxoxo"}) {
    printSolverRow(shell, "solve " + code(board), "solve", board);
  }
  shell.write("items", dayThree);
  printSolverRow(shell, "solve the `compact` boards of day 3", "solve",
                 shell.run("konane compile --batch items --strategy compact").out);
}

void printProofRows() {
  const Shell shell;
  shell.write("day-3", dayThreeLines());
  fmt::print(
      "| proof | seconds to compile, prove and check | seconds to check alone | KB |\n|---|--:|--:|--:|\n");
  const auto printRow = [&](const std::string& name, const std::string& words) {
    const std::string command = "konane compile --timeout 10 -o 'proofs/{name}.proof' " + words;
    if (shell.run("rm -rf proofs; " + command).status != 0) return fmt::print("| {} | over 10 | | |\n", name);
    fmt::print("| {} | {:.2f} | {:.2f} | {} |\n", name, measure(shell, command).seconds,
               shell.run("for proof in proofs/*; do konane-check $proof; done >/dev/null").seconds,
               std::stoll(shell.run("cat proofs/* | wc -c").out) / 1000);
    std::fflush(stdout);
  };
  printRow("all of day 3", "--batch day-3");
  for (const char* game : {kExample, "*5", "*8", "200+*3", "1000^", "^2000", "{500|{250|-375}}",
                           "{1000|{500|-750}}", "{1000|{0|-1000}}"})
    printRow(code(game), fmt::format("-e '{}'", game));
}

void printCrossbarRows() {
  const Shell shell;
  fmt::print(
      "| game | stones | seconds to lay out | seconds with a checked proof | MB | KB of proof "
      "|\n|---|--:|--:|--:|--:|--:|\n");
  const auto printRow = [&](const std::string& name, const std::string& games, int runs) {
    shell.write("games", games);
    const std::string command = "konane compile --strategy crossbar --batch games ";
    const Measurement laidOut = measure(shell, command + "--no-verify");
    fmt::print("| {} | {} | {:.2f} |", name, stonesIn(laidOut.out), laidOut.seconds);
    const Measurement proved = measure(shell, command + "-o 'proofs/{name}.proof'", 0, runs);
    fmt::print(" {:.2f} | {:.0f} | {} |\n", proved.seconds, proved.peakMegabytes,
               std::stoll(shell.run("cat proofs/* | wc -c; rm -r proofs").out) / 1000);
    std::fflush(stdout);
  };
  printRow("all of day 3", dayThreeLines(), 3);
  for (const char* game : {kExample, "699051/(2^20)", "*8", "*12", "*16", "*32"})
    printRow(code(game), game, 3);
  for (const char* game : {"*50", "*64", "*70", "*100", "{1000|{0|-1000}}+*2", "+-1+-2+-3+-4+-5+-6+-7+-8+-9"})
    printRow(code(game), game, 1);
}

void printCheckerboardRows() {
  const Shell shell;
  fmt::print("| game | stones | seconds with a checked proof | MB | KB of proof |\n|---|--:|--:|--:|--:|\n");
  for (const char* game : {"{2|+-1||-2}", "{2|^,+-1}", "{30|{3|-7}}", "{100|{3|-7}}", "Domineering(4,4)",
                           "Amazons(\"x...|o...\")", "Domineering(4,6)"}) {
    shell.write("games", game);
    const Measurement proved =
        measure(shell, "konane compile --strategy checkerboard --batch games -o a.proof", 0, 1);
    fmt::print("| {} | {} | {:.2f} | {:.0f} | {} |\n", code(game), stonesIn(proved.out), proved.seconds,
               proved.peakMegabytes, std::stoll(shell.run("wc -c < a.proof").out) / 1000);
    std::fflush(stdout);
  }
}

void printOtherTimes() {
  const Shell shell;
  shell.write("nested", std::string(100'000, '{'));
  std::string bomb = "a0: &a0 [x, x]\n";
  std::string doubling = "game: G40\ndefine:\n  G0: 0\n";
  std::string switches = "0";
  for (int level = 1; level <= 40; ++level) {
    bomb += fmt::format("a{0}: &a{0} [*a{1}, *a{1}]\n", level, level - 1);
    doubling += fmt::format("  G{0}: {{{0}00+G{1}|-{0}00+G{1}}}\n", level, level - 1);
    switches += fmt::format("+{{{},{{{}|^}}|Tiny({})}}", level, 2 * level + 1, level);
  }
  shell.write("bomb.yaml", bomb);
  shell.write("doubling.yaml", doubling);
  shell.write("sum", switches);
  struct Row {
    const char* name;
    std::string words;
    int status;
  };
  fmt::print("| work | status | seconds | MB |\n|---|--:|--:|--:|\n");
  for (const auto& [name, words, status] : std::vector<Row>{
           {"compile the example, and draw it annotated as SVG",
            "compile $SOURCE/specs/example.yaml -o a.svg", 0},
           {"compile `*6`, and draw it annotated as SVG", "compile -e '*6' --annotate -o a.svg", 0},
           {"the same as PNG", "compile -e '*6' --annotate -o a.png", 0},
           {"`fibnim` on a pile of 1,000 digits", "fibnim " + std::string(1000, '7'), 0},
           {"`FibNim(10000)`", "eval 'FibNim(10000)'", 0},
           {"100,000 nested braces", "eval --batch nested", 3},
           {"print `*1000000` in braces", "eval '*1000000' --notation braces", 3},
           {"compile `*900`", "compile -e '*900'", 3},
           {"compile `1000000000000`", "compile -e 1000000000000", 3},
           {"a sum of 40 hot games", "eval --batch sum", 3},
           {"definitions that double a game 40 times", "compile doubling.yaml", 3},
           {"an alias bomb", "compile bomb.yaml", 3}}) {
    const Measurement outcome = measure(shell, "konane " + words, status);
    fmt::print("| {} | {} | {:.3f} | {:.0f} |\n", name, status, outcome.seconds, outcome.peakMegabytes);
  }
}

}  // namespace konane
