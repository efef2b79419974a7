#include "tests/support/command_test.hpp"
#include "tests/support/xml.hpp"

namespace konane {
namespace {

using Verify = CommandTest;

TEST_F(Verify, WalksFoldersInOrderAndGoesOnAfterAFailure) {
  shell.write("specs/b.yml", "game: 1\nboard: .xo.");
  shell.write("specs/a/c.yaml", "gmae: 1");
  shell.write("specs/d.yaml", "name: a&b\ngame: '*2'\noutputs: [d.svg]");
  shell.write("specs/e.yaml", "board: xo.");
  shell.write("specs/.hidden/f.yaml", "game: 5\nboard: xo.");
  const Outcome outcome = shell.run("konane verify specs --junit report.xml");
  EXPECT_EQ(outcome.out,
            "error      specs/a/c.yaml: not checked, because of the error at specs/a/c.yaml:1:1\n"
            "differs    specs/b.yml: b: the board is worth *, which is less than the claimed 1; in their "
            "difference, Right wins by playing 2,0-0,0, which leaves the board worth 0\n"
            "equal      specs/d.yaml: a&b: *2\n"

            "2 claims: 1 equal, 1 differ, 0 undecided; 1 error\n");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(isWellFormedXml(shell.read("report.xml")));
  EXPECT_TRUE(contains(shell.read("report.xml"), R"(tests="4" failures="1" errors="1")"));
  EXPECT_FALSE(contains(shell.listing(), "svg"));
}

TEST_F(Verify, FindingNoClaimIsAnError) {
  shell.write("e.yaml", "board: xo.");
  EXPECT_EQ(run("konane verify ."),
            "! no claim   ./e.yaml: e: it claims nothing, since it has no 'game' or 'claim'\n"
            "error: no claim was found: a claim is a spec's 'game' or 'claim', or is given by --equals or "
            "--claim\nexit 2");
}

TEST_F(Verify, GivesItsVerdictAsJson) {
  EXPECT_TRUE(contains(
      run("konane verify -b xo. --equals '{0|}' --json"),
      R"({"name":"board","verdict":"equal","claimed":"1","found":"1","witness":"solver","written":"{0|}"})"));
  EXPECT_TRUE(contains(run("konane verify -b xo. --pad 1 --equals 1 --json"),
                       R"("verdict":"differs","claimed":"1","found":"*")"));
}

TEST_F(Verify, SolveListsMovesAndPlaysThem) {
  EXPECT_EQ(run("konane solve -b .xo.o. --moves --depth 0"),
            "^*\nLeft   1,0-3,0  loses  *\nLeft   1,0-5,0  wins   0\nRight  2,0-0,0  wins   0\n");
  EXPECT_EQ(run("konane solve -b .oxoxoxx --play 2,0-0,0 --play 4,0-2,0"), "1\n");
  EXPECT_EQ(run("printf 'xo.\\nxo|x\\n.xo.' | konane solve --batch -"),
            "1\nerror: stdin:2:4: row 2 has 1 cell, but row 1 has 2\n*\nexit 2");
  EXPECT_TRUE(contains(run("konane solve -b .oxx --json"), R"("checkerboard":false)"));
}

TEST_F(Verify, ALimitEndsInUndecided) {
  writeOpening();
  EXPECT_EQ(run("konane verify opening.txt --equals 0 --timeout 0.2"),
            "undecided  opening: the time limit of 0.2 s was reached (see --timeout)\n"
            "1 claim: 0 equal, 0 differ, 1 undecided\nexit 3");
  EXPECT_EQ(run("konane solve opening.txt --max-memory 30M"),
            "! error: undecided: the memory limit of 30 MB was reached (see --max-memory)\nexit 3");
}

TEST_F(Verify, ShowsProgressOnATerminalOnly) {
  writeOpening();
  EXPECT_TRUE(
      contains(run("TERM=xterm script -qec 'konane solve opening.txt --timeout 2' /dev/null"), "working: "));
  EXPECT_FALSE(contains(run("konane solve opening.txt --timeout 1.3"), "working: "));
}

TEST_F(Verify, CtrlCLeavesNoFile) {
  writeOpening();
  shell.write("s.yaml", "game: 0\nboard: {file: opening.txt}");
  EXPECT_EQ(run("timeout --preserve-status -s INT 0.5 konane compile s.yaml -o a.svg"), "exit 130");
  EXPECT_EQ(shell.listing(), "opening.txt s.yaml");
}

#ifndef __SANITIZE_THREAD__  // which cannot follow so many calls
TEST_F(Verify, ALongGameDoesNotOverflowTheStack) {
  EXPECT_EQ(run("konane compile -e 50000 2>/dev/null | konane solve -"), "50000\n");
}
#endif

}  // namespace
}  // namespace konane
