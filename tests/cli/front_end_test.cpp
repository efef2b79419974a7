#include "base/text.hpp"
#include "tests/support/command_test.hpp"

namespace konane {
namespace {

/// Adds the project's private headers that the file includes, directly or not.
void addIncludes(const std::string& file, std::set<std::string>& headers) {
  constexpr std::string_view kStart = "#include \"";
  const std::string text = readSourceFile(file);
  for (const std::string_view line : split(text, '\n')) {
    if (!line.starts_with(kStart)) continue;
    const std::string header(line.substr(kStart.size(), line.size() - kStart.size() - 1));
    if (!header.starts_with("konane/") && headers.insert(header).second) addIncludes(header, headers);
  }
}

TEST(FrontEnd, TheMainCommandsSeeOnlyThePublicTypes) {
  std::set<std::string> headers;
  for (const char* file : {"compile_command", "solve_command", "verify_command", "eval_command",
                           "render_command", "board_writing", "items", "runner"})
    addIncludes(fmt::format("compiler/cli/{}.cpp", file), headers);
  std::set<std::string> folders;
  for (const std::string& header : headers) folders.insert(header.substr(0, header.rfind('/')));
  EXPECT_EQ(folders, (std::set<std::string>{"base", "compiler/cli", "compiler/pipeline", "compiler/spec"}));
}

using Help = CommandTest;

TEST_F(Help, TheStrategiesReachTheFlagTheCompletionAndTheSchema) {
  for (const StrategyRow& row : strategyTable()) {
    for (const std::string command :
         {"compile --help", "generate bash", "generate man | tr -d '\\\\'", "generate schema"})
      EXPECT_TRUE(contains(run("konane " + command), std::string(row.name))) << command;
  }
}

}  // namespace
}  // namespace konane
