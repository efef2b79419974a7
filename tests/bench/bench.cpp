#include <fmt/format.h>

#include <functional>
#include <map>
#include <string_view>

#include "base/threads.hpp"
#include "tests/bench/rows.hpp"

int main(int count, char** words) {
  const std::optional<std::string> file = count == 3 ? std::optional(words[2]) : std::nullopt;
  const std::map<std::string_view, std::function<void()>> tables{
      {"solver", konane::printSolverRows},     {"endgames", [&] { konane::printEndgameRows(file); }},
      {"threads", konane::printThreadRows},    {"proofs", konane::printProofRows},
      {"crossbar", konane::printCrossbarRows}, {"checkerboard", konane::printCheckerboardRows},
      {"times", konane::printOtherTimes},      {"sizes", konane::printSizeRows},
      {"rulesets", konane::printRulesetRows},  {"choice", konane::printChoiceRows},
      {"unseen", konane::printUnseenRows},     {"tasks", konane::printTaskRows}};
  const auto table = tables.find(count > 1 ? words[1] : "");
  if (table == tables.end() || count > (table->first == "endgames" ? 3 : 2)) {
    std::string names;
    for (const auto& [name, print] : tables) names.append(names.empty() ? "" : "|") += name;
    fmt::print(stderr, "usage: konane_bench {}; endgames may take a FILE\n", names);
    return 2;
  }
  konane::runOnDeepStacks(1, [&](int /*thread*/) { table->second(); });
}
