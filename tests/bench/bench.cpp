#include <cstdio>
#include <string_view>

#include "base/threads.hpp"
#include "tests/bench/rows.hpp"

int main(int count, char** words) {
  const std::string_view table = count == 2 ? words[1] : "";
  if (table != "solver" && table != "times" && table != "sizes" && table != "proofs" && table != "crossbar") {
    std::fputs("usage: konane_bench solver|times|sizes|proofs|crossbar\n", stderr);
    return 2;
  }
  konane::runOnDeepStacks(1, [&](int /*thread*/) {
    if (table == "solver") konane::printSolverRows();
    if (table == "proofs") konane::printProofRows();
    if (table == "crossbar") konane::printCrossbarRows();
    if (table == "times") konane::printOtherTimes();
    if (table == "sizes") konane::printSizeRows();
  });
}
