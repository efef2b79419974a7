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

// The guard on layers sees only direct includes.
TEST(FrontEnd, ReachesNoPrivateHeaderOfTheLibraryEvenIndirectly) {
  std::set<std::string> headers;
  for (const char* folder : {"compiler/cli", "compiler/python"}) {
    for (const auto& file :
         std::filesystem::directory_iterator(std::filesystem::path(kSourceFolder) / folder)) {
      if (file.path().extension() == ".cpp") addIncludes(file.path(), headers);
    }
  }
  std::set<std::string> folders;
  for (const std::string& header : headers) folders.insert(header.substr(0, header.rfind('/')));
  EXPECT_EQ(folders, (std::set<std::string>{"base", "base/platform", "compiler/api/internal", "compiler/cli",
                                            "compiler/entries", "compiler/python", "compiler/spec"}));
}

using Layers = CommandTest;

TEST_F(Layers, TheGuardNamesAnIncludeThatAModuleMayNotUse) {
  shell.run("cp -r $SOURCE/{base,layout,render,compiler} .");
  const std::string guard = "cmake -DROOT=$PWD -DLAYERS=" KONANE_BUILD
                            "/layers.cmake -P $SOURCE/cmake/check_layers.cmake 2>&1 | xargs";
  EXPECT_EQ(run(guard), "\n");
  shell.write("compiler/solver/a.cpp", "#include \"konane/verdict.hpp\"\n#include <konane/board.hpp>");
  shell.write("compiler/python/b.hpp", "#include \"compiler/api/engine.hpp\"\n#include \"konane/game.hpp\"");
  shell.write("base/include/konane/c.hpp", "#include \"base/text.hpp\"");
  const std::string report = run(guard);
  EXPECT_TRUE(
      contains(report, "compiler/solver/a.cpp includes konane/verdict.hpp, which its module does not use"));
  EXPECT_TRUE(contains(report, "compiler/python/b.hpp includes compiler/api/engine.hpp,"));
  EXPECT_TRUE(contains(report, "base/include/konane/c.hpp is public, but includes base/text.hpp"));
  EXPECT_FALSE(contains(report, "board.hpp") || contains(report, "game.hpp"));
}

using Help = CommandTest;

TEST_F(Help, TheStrategiesReachTheFlagTheCompletionAndTheSchema) {
  for (const StrategyRow& row : strategyTable()) {
    for (const std::string command :
         {"compile --help", "generate bash", "generate man | tr -d '\\\\'", "generate schema"})
      EXPECT_TRUE(contains(run("konane " + command), std::string(row.name))) << command;
  }
}

TEST_F(Help, ListsTheCommonFlagsFirstAndNoneThatDoesNothing) {
  EXPECT_EQ(run("konane compile --help | grep -E '^[A-Z][^:]*:$' | cut -d' ' -f1 | xargs | tr A-Z a-z"),
            "positionals: options: layout: figure limits: examples:\n");
  for (const auto& [command, flag] : Cases{{"eval 1", "--no-annotate"},
                                           {"eval 1", "--columns"},
                                           {"solve -b xo.", "--max-stones"},
                                           {"analyse -", "--show-option"},
                                           {"atlas list --day 0", "--threads"}}) {
    EXPECT_FALSE(contains(run("konane " + command + " --help"), flag));
    const Outcome given = shell.run(fmt::format("konane {} {} 2", command, flag));
    EXPECT_EQ(given.status, 2);
    EXPECT_TRUE(contains(given.err, flag));
  }
  EXPECT_TRUE(contains(run("konane eval '*3' -o a.html --max-stones 9"), "the limit is 9 stones"));
}

using Portable = CommandTest;

TEST_F(Portable, DoesTheMainJobWithoutLinuxsAnswersOrPango) {
  EXPECT_EQ(run("ldd $(command -v konane-portable) | grep -cE 'pango|cairo|fontconfig'"), "0\nexit 1");
  EXPECT_EQ(run(R"(for program in konane konane-portable; do
                     $program compile -e '{0,Tiny(1)|-1/2}' --annotate --show-value -o $program.svg -o $program.tex -o $program.proof >/dev/null
                     grep -o 'viewBox="[^"]*' $program.svg | awk '{ printf "%.0f %.0f\n", $3, $4 }' >$program.size
                     grep -c 'transform=' $program.svg >>$program.size
                   done
                   cmp konane.proof konane-portable.proof; diff konane.size konane-portable.size; grep -c 'end{tikz' konane-portable.tex)"),
            "1\n");
  EXPECT_EQ(run("konane-portable render -b xo. -o a.png"),
            "! error: this konane was built without Cairo, so it writes no PNG; write SVG or TikZ\nexit 2");
}

}  // namespace
}  // namespace konane
