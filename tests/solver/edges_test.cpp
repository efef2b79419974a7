#include "compiler/solver/edges.hpp"

#include "tests/support/fixture.hpp"
#include "tests/support/naive_solver.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

using Edges = WithGames;

TEST_F(Edges, AgreeWithTheNaiveSolverOnEveryPadding) {
  // Five stones cannot get more than this far beyond the board.
  constexpr int kWidths = 4;
  Random random(2);
  int edgeFree = 0;
  for (int round = 0; round < 150; ++round) {
    const Board board = randomBoard(random, 2 + random.below(3), 2 + random.below(2), 3 + random.below(3));
    std::map<Margins, GameId> values;
    for (int code = 0; code < kWidths * kWidths * kWidths * kWidths; ++code) {
      const Margins margins{code % kWidths, code / kWidths % kWidths, code / kWidths / kWidths % kWidths,
                            code / kWidths / kWidths / kWidths};
      values[margins] = solveNaively(store, withMargins(board, margins));
    }
    Sides expected = 0;
    for (const auto& [margins, value] : values) {
      for (int side = 0; side < 4; ++side) {
        Margins narrow = margins;
        narrow[side] = 0;
        if (values[narrow] != value) expected |= 1U << side;
      }
    }
    ASSERT_EQ(sidesThatMatter(solver, board, 0b1111), expected) << boardLine(board);
    const auto changing = marginsThatChangeValue(solver, board, values[{}]);
    ASSERT_EQ(changing.has_value(), expected != 0) << boardLine(board);
    ASSERT_TRUE(!changing || solveNaively(store, withMargins(board, *changing)) != values[{}])
        << boardLine(board);
    edgeFree += changing ? 0 : 1;
  }
  EXPECT_GT(edgeFree, 10);
  EXPECT_LT(edgeFree, 140);
}

}  // namespace
}  // namespace konane
