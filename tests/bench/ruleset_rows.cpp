#include <fmt/format.h>

#include "base/text.hpp"
#include "tests/bench/measure.hpp"
#include "tests/bench/rows.hpp"
#include "tests/support/plain_rules.hpp"

namespace konane {

void printRulesetRows() {
  const Shell shell;
  fmt::print("| position | seconds | MB | naive seconds | ratio |\n|---|--:|--:|--:|--:|\n");
  const auto printRow = [&](const std::string& written, const std::string& position,
                            const plain::Moves& moves, int runs = 3) {
    const Measurement ours =
        measure(shell, fmt::format("konane eval '{} > 0' --threads 1", written), 0, runs);
    fmt::print("| {} | {:.3f} | {:.0f} | {} |\n", code(written), ours.seconds, ours.peakMegabytes,
               naiveCells([&](GameStore& store) { plain::valueOf(store, position, moves); }, ours.seconds));
    std::fflush(stdout);
  };
  for (const auto& [rows, columns] : {std::pair(4, 4), {2, 14}, {4, 6}, {5, 5}, {5, 6}}) {
    printRow(fmt::format("Domineering({}, {})", rows, columns),
             join(std::vector(rows, std::string(columns, '.')), "|"), plain::domineering);
  }
  const auto printTextRow = [&](const std::string& name, const std::string& position,
                                const plain::Moves& moves) {
    printRow(fmt::format("{}(\"{}\")", name, position), position, moves);
  };
  printTextRow("Clobber", "xoxox|oxoxo|xox..", plain::clobber);
  printTextRow("Amazons", "x.....|o.....", plain::amazons);
  printTextRow("ToadsAndFrogs", "ttttt.....fffff", plain::toadsAndFrogs);
}

}  // namespace konane
