#include "tests/support/fixture.hpp"
#include "tests/support/naive_solver.hpp"

namespace konane {
namespace {

using SolverTest = WithGames;

TEST_F(SolverTest, BothSolversGiveValuesWorkedOutByHand) {
  for (const auto& [rows, value] : Cases{{".", "0"},
                                         {"xo.", "1"},
                                         {".xo.", "*"},
                                         {"#xo.", "1"},
                                         {"xo.o.o.", "1"},
                                         {".oxoxoxx", "3"},
                                         {".xoxoo", "-2"},
                                         {".xo..#.xo.", "0"}}) {
    EXPECT_EQ(solved(Board::parse(rows)), value) << rows;
    EXPECT_EQ(text(solveNaively(store, Board::parse(rows))), value) << rows;
  }
}

TEST_F(SolverTest, SolvesCrowdedBoardsAsOtherProgramsDo) {
  EXPECT_EQ(solved(Board::parse("xoxoxo|ox..ox|xoxoxo|oxoxox")), "0");
  EXPECT_EQ(solved(Board::parse("xoxox|oxoxo|xo..x|oxoxo|xoxox")), "1");
}

TEST_F(SolverTest, TakesTheLargestAndThinnestBitboards) {
  std::string row = ".";
  for (int pair = 0; pair < 31; ++pair) row += "ox";
  const Board board = Board::parse(row + "x");
  EXPECT_EQ(solved(board), "31");
  EXPECT_EQ(solved(transformed(board, kSymmetries[1])), "31");
}

TEST_F(SolverTest, IsStillRightAfterRunningOutOfBudget) {
  const Board board =
      Board::parse("..........|..xoxo.o..|..o.x.x...|.x.oxo.o..|..........|..xo.ox...|..........");
  const std::string expected = text(solveNaively(store, board));
  int refusals = 0;
  for (std::uint64_t steps = 1;; steps += 1 + steps / 4, ++refusals) {
    if (withinSteps(budget, steps, [&] { return solver.solve(board); })) break;
  }
  EXPECT_GT(refusals, 5);
  EXPECT_EQ(solved(board), expected);
}

}  // namespace
}  // namespace konane
