#include <nlohmann/json.hpp>

#include "tests/support/command_test.hpp"

namespace konane {
namespace {

using Compile = CommandTest;

TEST_F(Compile, DoesTheMainJobOnTheExample) {
  const std::string report = run("konane compile $SOURCE/specs/example.yaml");
  EXPECT_TRUE(contains(report, "  verified  solving the board gave {0,^*,+-1|-1,{*|-1}}\n"));
  EXPECT_TRUE(report.ends_with("  wrote     out/example.svg, out/example.png\n")) << report;
  EXPECT_EQ(shell.listing(), "out/example.png out/example.svg");
}

TEST_F(Compile, TakesOneEntryOrPanelOfASpec) {
  shell.write("a.yaml",
              "games:\n- {name: a, claim: 1 > 0}\n- {name: twin, game: '1'}\n- {name: twin, game: '-1'}\n"
              "- {name: pair, panels: [{game: '*'}, {game: '2'}]}\n");
  const auto gamesOf = [&](const std::string& name) {
    return run("konane compile a.yaml --json --entry '" + name + "' | jq -c '[.game // .panels[].game]'");
  };
  EXPECT_EQ(gamesOf("twin"), "[\"1\"]\n");
  EXPECT_EQ(gamesOf("twin#2"), "[\"-1\"]\n");
  EXPECT_EQ(gamesOf("pair"), "[\"*\",\"2\"]\n");
  EXPECT_EQ(gamesOf("pair-2"), "[\"2\"]\n");
  EXPECT_EQ(run("konane compile a.yaml --entry twim"),
            "! error: the spec has no entry named 'twim'; did you mean 'twin'?\nexit 2");
  EXPECT_EQ(run("konane compile -e 1 --entry a"),
            "! error: --entry names an entry of a spec, and no spec is given\nexit 2");
}

TEST_F(Compile, SendsTheBoardToStdoutAndTheReportToStderr) {
  EXPECT_EQ(run("konane compile -e -2"),
            ".xoxoo\n! game\n  game      -2\n  board     6 x 1, 5 stones\n  strategy  carvalho-santos\n"
            "  verified  solving the board gave -2\n");
  EXPECT_EQ(run("konane compile -e '{^|-1/2}' 2>/dev/null | konane solve -"), "{^|-1/2}\n");
}

TEST_F(Compile, PrintsOneJsonObjectALine) {
  const Outcome outcome = shell.run("printf -- '-1\\n{0|\\n' | konane compile --batch - --json");
  const std::size_t lineEnd = outcome.out.find('\n');
  const auto good = nlohmann::json::parse(outcome.out.substr(0, lineEnd));
  const auto expected =
      R"({"game": "-1", "width": 4, "height": 1, "stones": 3, "verified": true, "board": ".xoo"})"_json;
  for (const auto& item : expected.items()) EXPECT_EQ(good.at(item.key()), item.value());
  const auto error = nlohmann::json::parse(outcome.out.substr(lineEnd)).at("error");
  EXPECT_EQ(error.at("message"), "this '{' is never closed");
  EXPECT_EQ(error.at("line"), 2);
  EXPECT_EQ(error.at("column"), 1);
  EXPECT_EQ(outcome.status, 2);
}

TEST_F(Compile, ABatchPrintsOneLineForEachWhateverTheThreads) {
  shell.write("games.txt", "*3\r\n1/3\r\n\r\n1\r\n*900\r\n{1|v}\r\n");
  const std::string one = run("konane compile --batch games.txt --threads 1");
  EXPECT_EQ(std::ranges::count(one, '\n'), 6);
  EXPECT_TRUE(
      contains(one, "\nerror: games.txt:3:1: the game is empty\n.oxx\nerror: games.txt:5:1: undecided: "));
  EXPECT_TRUE(one.ends_with("exit 2"));
  EXPECT_EQ(run("konane compile --batch games.txt --threads 4"), one);
}

TEST_F(Compile, WritesNothingIfTheValueDiffers) {
  shell.write("wrong.yaml", "game: '*'\nboard: xo.\noutputs: [wrong.svg]\n");
  EXPECT_EQ(shell.run("konane compile wrong.yaml").status, 1);
  EXPECT_EQ(shell.listing(), "wrong.yaml");
  EXPECT_TRUE(
      contains(run("konane compile wrong.yaml --no-verify"), "not verified, as --no-verify was given"));
  EXPECT_EQ(shell.listing(), "out/wrong.svg wrong.yaml");
}

TEST_F(Compile, SeveralGamesNeedANameInTheOutput) {
  EXPECT_EQ(run("printf '1\\n2\\n' | konane compile --batch - -o a.txt"),
            "! error: there are several games, so the output 'a.txt' needs {name} in it\nexit 2");
  EXPECT_EQ(run("printf '1\\n2\\n' | konane compile --batch - -o '{name}.txt'; cat 2.txt"),
            ".oxx\n.oxoxx\n.oxoxx\n");
}

TEST_F(Compile, ASpecsOutputsStayInsideTheOutFolder) {
  shell.run("mkdir out elsewhere; ln -s ../elsewhere out/link");
  for (const std::string& output : std::vector<std::string>{"../a.txt", "link/a.txt", shell.path("a.txt")}) {
    shell.write("s.yaml", "game: 1\noutputs: [" + output + "]");
    EXPECT_TRUE(
        contains(run("konane compile s.yaml"), "s.yaml:2:11: the output '" + output + "' would lie outside"));
  }
  shell.write("s.yaml", "game: 1\nname: ../a");
  EXPECT_TRUE(contains(run("konane compile s.yaml -o 'out/{name}.txt'"), "cannot stand in a file name"));
  EXPECT_EQ(shell.listing(), "s.yaml");
}

TEST_F(Compile, AFailedWriteLeavesTheOldFileWhole) {
  shell.write("a.svg", "old");
  EXPECT_TRUE(contains(run("ulimit -f 1; konane compile -e '*2' -o a.svg"), "File too large\nexit 2"));
  EXPECT_TRUE(contains(run("konane compile -e 1 -o a.svg/b.svg"), "Not a directory\nexit 2"));
  EXPECT_TRUE(contains(run("konane compile -e 1 >/dev/full"), "No space left on device\nexit 2"));
  EXPECT_EQ(shell.read("a.svg"), "old");
  EXPECT_EQ(shell.listing(), "a.svg");
}

TEST_F(Compile, AFrozenSpecDrawsAndVerifiesAsTheGameDid) {
  EXPECT_EQ(run(R"(set -e; options=(--annotate --depth 2 --show-option 'L:^*/R:0')
                   konane compile -e '{0,^*,+-1|-1,{*|-1}}' "${options[@]}" -o f.yaml -o direct.svg >/dev/null
                   konane render f.yaml "${options[@]}" -o rendered.svg >/dev/null
                   konane compile f.yaml -o again.yaml >/dev/null
                   cmp direct.svg rendered.svg; cmp f.yaml again.yaml; konane verify f.yaml | tail -n 1)"),
            "1 claim: 1 equal, 0 differ, 0 undecided\n");
}

TEST_F(Compile, SaysHowACompactBoardWasMade) {
  EXPECT_TRUE(contains(run("konane compile -e 1 --strategy compact"),
                       "the value depends on the board's edge (left)"));
  EXPECT_FALSE(contains(run("konane compile -e 1 --strategy compact --edge-free"), "edge"));
  EXPECT_EQ(shell.run("konane compile -e '*17' --checkerboard").status, 3);
}

TEST_F(Compile, UsesAnAtlasThatItBuilt) {
  EXPECT_EQ(shell.run("konane atlas build -o a.tsv --stones 2 --side 4 --rounds 0").status, 0);
  EXPECT_TRUE(contains(run("konane atlas list --atlas a.tsv --day 1"), "\n*\t1\t2\t.xo.\t-\n"));
  EXPECT_TRUE(contains(run("konane compile -e '*2' --strategy compact --atlas a.tsv"), "compact: assembled"));
}

TEST_F(Compile, SolvesAGadget) {
  EXPECT_TRUE(contains(run("konane gadget rubber-band 2 --remove 1,3"), "  value     -1\n"));
  EXPECT_TRUE(contains(run("konane gadget focal-point '^'"), "  value     ^\n"));
  EXPECT_TRUE(contains(run("konane gadget taps 2 --place x@1,2"), "the cell 1,2 is not empty"));
}

TEST_F(Compile, UsesUnicodeAndColourOnlyOnATerminal) {
  const std::string onTerminal = "TERM=xterm script -qec 'konane render -b .xo.' /dev/null";
  EXPECT_TRUE(contains(run("NO_COLOR= " + onTerminal), "\033[38;5;16m●"));
  EXPECT_EQ(run("NO_COLOR=1 " + onTerminal), "· ● ○ · \r\n");
  EXPECT_EQ(run("konane render -b .xo."), ".xo.\n");
}

}  // namespace
}  // namespace konane
