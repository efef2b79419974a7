#include "tests/support/command_test.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

using SolveOutcome = CommandTest;

TEST_F(SolveOutcome, NamesEachOfTheFour) {
  EXPECT_EQ(run("printf 'xo.\\nox.\\n.xo.\\nx.o' | konane solve --outcome --batch -"), "L\nR\nN\nP\n");
  EXPECT_EQ(run("konane solve -b xo. --outcome --json"),
            R"({"outcome":"L","width":3,"height":1,"stones":2,"checkerboard":true})"
            "\n");
  EXPECT_EQ(run("konane solve -b xo. --outcome --notation latex"),
            "L\n! note: --notation has no effect: no value is printed\n");
}

TEST_F(SolveOutcome, SaysWhichMovesWin) {
  EXPECT_EQ(run("konane solve -b .xo.o. --outcome --moves --depth 0"),
            "N\nLeft   1,0-3,0  loses\nLeft   1,0-5,0  wins\nRight  2,0-0,0  wins\n");
  EXPECT_TRUE(contains(run("konane solve -b .xo.o. --outcome --moves --depth 0 --json"),
                       R"("moves":[{"player":"L","move":"1,0-3,0","wins":false},)"));
}

TEST_F(SolveOutcome, TakesABoardThatIsTooLargeForBitboards) {
  EXPECT_EQ(run("konane compile -e '{0|-1,*2}' 2>/dev/null | konane solve --outcome -"), "N\n");
}

TEST_F(SolveOutcome, IsTheSameOnAnyNumberOfThreads) {
  shell.write("board", boardLine(opening(6, 5)));
  const std::string alone = run("konane solve board --moves --threads 1");
  EXPECT_TRUE(contains(alone, "Right"));
  EXPECT_EQ(run("konane solve board --moves --threads 3"), alone);
}

TEST_F(SolveOutcome, ALimitSaysWhatIsKnown) {
  // Only Left can start the hopeless game below the wall, and she has a spare move above it.
  Board board(11, 11);
  paste(board, opening(11, 9), {0, 0});
  board.set({5, 4}, Content::White);
  paste(board, Board::parse("xo.........|###########"), {0, 9});
  shell.write("board", boardLine(board));
  EXPECT_EQ(run("konane solve board --outcome"), "L\n");
  EXPECT_EQ(run("konane solve board --timeout 3"),
            "! error: undecided: the time limit of 3 s was reached (see --timeout); it is known that the "
            "outcome is L, and the value is > 0\nexit 3");
}

}  // namespace
}  // namespace konane
