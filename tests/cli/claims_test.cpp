// A false claim must never pass, and no flag or key may be accepted and then ignored.
#include "tests/support/command_test.hpp"

namespace konane {
namespace {

class Claims : public CommandTest {
 protected:
  std::string verify(const std::string& yaml, const std::string& flags = "") {
    shell.write("s.yaml", yaml);
    return run("konane verify s.yaml " + flags);
  }
};

TEST_F(Claims, ARowThatYamlTakesForACommentIsAnError) {
  for (const auto& [board, line] : Cases{{"board:\n  #ox.\n  xo..", "3:3"},
                                         {"board:\n  xo..\n  #ox.", "4:3"},
                                         {"board: |\n  xo..\n#ox.", "4:1"},
                                         {"board:\n  - xo..\n  #ox.\n  - ....", "4:3"},
                                         {"board: 'xo..' #ox.", "2:15"},
                                         {"board: | #ox.\n  xo..", "2:10"}}) {
    const std::string report = verify("game: 1\n" + board);
    EXPECT_TRUE(contains(report, "s.yaml:" + line + ": YAML takes '#ox.' for a comment")) << board;
    EXPECT_TRUE(report.ends_with("exit 2"));
  }
  EXPECT_TRUE(contains(verify("board: x o # .\ngame: 0"), "YAML takes '# .' for a comment"));
  EXPECT_TRUE(
      contains(verify("board: #ox.\ngame: 0"), "'board' has no value; YAML takes '#ox.' for a comment"));
  EXPECT_TRUE(verify("board: xo..  # box\n####\n# ------\n# - x...\ngame: 1").starts_with("equal"));
}

TEST_F(Claims, ABlockWithAnIndentationIsABlock) {
  EXPECT_TRUE(contains(verify("game: |2-\n  {1|0}\nboard: \".\""),
                       "the board is worth 0, which is confused with the claimed {1|0}"));
  EXPECT_TRUE(contains(verify("game: |-1\nboard: .xoxoo"), "equal      s.yaml: s: -2, written as |-1\n"));
}

TEST_F(Claims, CheckerboardAndEdgeFreeArePartOfTheClaim) {
  const std::string colours = "the board is not a checkerboard: the stones on 0,0 and 0,1 cannot both stand";
  const std::string edge = "the board is not edge-free: with 1 empty cell on the left, it is worth *";
  for (const auto& [report, reason] :
       Cases{{run("konane verify -b 'xo..|x...' --equals 1 --checkerboard"), colours},
             {verify("game: 1\nboard: xo..|x...\ncheckerboard: true"), colours},
             {run("konane verify -b xo. --equals 1 --edge-free"), edge},
             {verify("edge-free: true\ngames: [{game: 1, board: xo.}]"), edge},
             {run("konane compile s.yaml -o a.txt"), edge}}) {
    EXPECT_TRUE(contains(report, reason));
    EXPECT_TRUE(report.ends_with("exit 1")) << report;
  }
  EXPECT_TRUE(run("konane verify -b .xo. --equals '*' --edge-free --checkerboard").starts_with("equal"));
}

TEST_F(Claims, AnEntryWithoutAGameIsReported) {
  const std::string spec = "games:\n- {game: 1, board: xo.}\n- {board: .xo.}";
  const std::string line = "no claim   s.yaml: s-2: it claims nothing, since it has no 'game' or 'claim'\n";
  EXPECT_EQ(verify(spec), "equal      s.yaml: s-1: 1\n1 claim: 1 equal, 0 differ, 0 undecided\n! " + line);
  EXPECT_TRUE(contains(verify(spec, "--json --junit r.xml"), "! " + line));
  EXPECT_TRUE(contains(shell.read("r.xml"), "<skipped"));
}

TEST_F(Claims, WhatHasNoEffectGetsANote) {
  shell.write("given.yaml", "define: {A: 1}\ngame: A\nboard: xo.\nstrategy: compact");
  shell.write("panels.yaml", "figure: {strip: true}\npanels: [{board: xo., figure: {width: 2cm}}]");
  for (const auto& [words, note] :
       Cases{{"verify given.yaml", "given.yaml:4: 'strategy' has no effect: every board is given"},
             {"verify given.yaml --define A=2", "--define A has no effect on given"},
             {"verify -b xo. --equals 1 --strategy compact", "--strategy has no effect"},
             {"compile -e 1 --atlas missing.tsv", "--atlas has no effect"},
             {"compile -e 1 --out-dir elsewhere", "--out-dir has no effect"},
             {"compile -e 1 --annotate -o a.txt",
              "no picture is written, so these figure options have no effect: annotate"},
             {"compile -e 1 --dpi 300 -o a.svg", "'dpi' has no effect"},
             {"compile -e 1 --standalone -o a.pdf", "'standalone' has no effect"},
             {"compile -e '*2' --depth 2 -o a.svg", "'depth' has no effect"},
             {"compile -e '*2' --annotate --relabel 'L:*/R:0=A' -o a.svg", "the label 'A' is not shown"},
             {"compile panels.yaml -o a.svg", "'width' has no effect: it belongs to the whole figure"},
             {"compile panels.yaml -o a.svg", "'strip' has no effect"},
             {"render -b xo. --edge-free", "--edge-free has no effect: no game is claimed"},
             {"render -b xo. --no-verify", "--no-verify has no effect"},
             {"render -b xo. --notation latex", "--notation has no effect"},
             {"render -b xo. --columns 2 -o a.svg", "'columns' has no effect"},
             {"render -b xo. --cell 5pt --width 3cm -o a.svg", "'cell' has no effect"},
             {"render -b xo. --crop 0,0-1,0 --mark 2,0 -o a.svg", "the mark on 2,0 is not shown"},
             {"render -b xo. --view tree --mark 2,0 -o a.svg", "'marks' has no effect"},
             {"eval '1 > 0' --info", "--info has no effect"},
             {"eval A --define A=1 --define A=2", "--define A is given twice"},
             {"solve given.yaml", "the spec's 'game' is not checked here"}}) {
    const Outcome outcome = shell.run("konane " + words);
    EXPECT_TRUE(contains(outcome.err, note)) << words;
    EXPECT_EQ(outcome.status, 0) << words;
  }
}

TEST_F(Claims, OneSlipUnderARangeIsReportedOnce) {
  EXPECT_EQ(verify("for: {n: 1..30}\nclaim: 2*3 + n > 1/3\n"),
            "error      s.yaml: s-n1: not checked, because of the error at s.yaml:2:18\n"
            "0 claims: 0 equal, 0 differ, 0 undecided; 1 error, which left 30 claims unchecked\n"
            "! error: s.yaml:2:18: '1/3' is not a short game: its denominator is not a power of 2\n"
            "  claim: 2*3 + n > 1/3\n                   ^\nexit 2");
  EXPECT_EQ(run("konane verify s.yaml --json 2>/dev/null | wc -l"), "30\n");
  shell.write("s.yaml", "for: {n: 3..9}\ngame: 2*3\nboard: xo.\nremove: n,0\n");
  EXPECT_EQ(run("konane compile s.yaml 2>&1 | grep -oE '^(note|error)' | xargs"), "note error\n");
}

TEST_F(Claims, AMoveMayHoldSumsOfALetter) {
  const auto played = [&](const std::string& move) {
    shell.write("s.yaml", "for: {n: 2..2}\nboard: .oxo.|.oxo.|.oxo.\nplay: '" + move + "'\n");
    return run("konane render s.yaml --json | jq -r '.board // .error.message'");
  };
  EXPECT_EQ(played("n,0-n+2,0"), ".oxo.|.oxo.|.o..x\n");
  EXPECT_EQ(played("n,0-n-2,0 n,n-1 - n + 2,n-1"), ".oxo.|.o..x|x..o.\n");
  EXPECT_EQ(played("n,n-(n-2),n"), "x..o.|.oxo.|.oxo.\n");
  EXPECT_TRUE(contains(played("n,4-n-2,4"), "is ambiguous: it may be 2,2-2,4 or 2,4-0,4"));
}

TEST_F(Claims, TheShippedSpecsGetNoNote) {
  EXPECT_EQ(shell.run("konane compile $SOURCE/specs/{example,first,day-2,several,paper/*}.yaml").err, "");
}

TEST_F(Claims, AStripShowsTheMovesThatWerePlayed) {
  EXPECT_EQ(run("konane render -b .xo.o. --play 'b1-d1 e1-c1' --strip -o a.tex"), "wrote a.tex\n");
  for (const char* caption : {"(a) Left: 1,0", "(b) Right: 4,0", "(c) After the last move"})
    EXPECT_TRUE(contains(shell.read("a.tex"), caption));
}

TEST_F(Claims, SymbolsAreAFlagAndAKey) {
  EXPECT_EQ(run("konane solve -b OBWO --symbols empty=O"), "*\n");
  EXPECT_TRUE(verify("symbols: {empty: 0, black: 1, white: 2}\ngame: 1\nboard: [[1, 2, 0], [0, 0, 0]]")
                  .starts_with("equal"));
  EXPECT_TRUE(verify("game: -1\nboard: ●○.", "--symbols 'black=○ white=●'").starts_with("equal"));
}

TEST_F(Claims, CellsAreNotGuessedAgainstABoardsOwnLabels) {
  shell.write("b.txt", "  abc\n1 xo.\n2 ox.");
  EXPECT_TRUE(contains(run("konane solve b.txt --play a1-c1"), "'a1-c1' is ambiguous"));
  EXPECT_TRUE(run("konane solve b.txt --play 0,1-2,1")
                  .starts_with("-1\n! note: the board's rows are labelled otherwise"));
}

TEST_F(Claims, ReadsSpecsAsPyYamlDumpsThem) {
  EXPECT_TRUE(contains(
      verify("games:\n- board: '.ox.\n\n    o..x\n\n    ....\n\n    '\n  figure: &id001\n    theme: color\n  "
             "game: +-1\n"
             "- board: \"\\xB7\\u25CF\\u25CB\\xB7\\n\\\n    ....\\n\"\n  figure: *id001\n  game: '*'\n"
             "- game: *2\n  figure: {<<: *id001, annotate: true}\n  name: &2 nimber\n"),
      "nimber: *2\n3 claims: 3 equal"));
  EXPECT_TRUE(contains(verify("define: {A: &up '1'}\ngame: *up\nboard: xo."), "equal      s.yaml: s: 1\n"));
  EXPECT_TRUE(
      contains(verify("name: &2 '1'\ngames: [{game: *2, board: xo.}]"), "this may be a nimber or an alias"));
  EXPECT_TRUE(
      contains(verify(R"(game: "1 \neq 0")"), "in double quotes YAML takes a backslash as an escape"));
  EXPECT_TRUE(contains(verify("games:\n- {name: a,\n   game: 1,\n   board: xo.}"), "equal"));
}

TEST_F(Claims, SolveTakesASpecWithOneBoard) {
  EXPECT_EQ(
      shell.run("konane compile -e '^*' -o f.yaml >/dev/null; konane solve f.yaml; konane solve - <f.yaml")
          .out,
      "^*\n^*\n");
  shell.write("s.yaml", "gadget: rubber-band 2");
  EXPECT_EQ(run("konane solve s.yaml --remove 1,3"), "-1\n");
  EXPECT_TRUE(
      contains(run("konane solve $SOURCE/specs/claims.yaml"), "this spec has 4 boards, and one is needed"));
}

TEST_F(Claims, CompactNamesOnlyTheEdgesThatMatter) {
  shell.write("a.tsv", "konane-atlas\t2\n*\t.xo.\tW\n");
  EXPECT_TRUE(
      contains(run("konane compile -e '*' --strategy compact --atlas a.tsv"), "from the atlas\n  verified"));
}

}  // namespace
}  // namespace konane
