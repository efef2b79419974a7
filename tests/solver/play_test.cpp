// These boards are too much for the naive solver, and large enough for threads to share their search.
#include "base/crew.hpp"
#include "compiler/solver/dense_search.hpp"
#include "compiler/solver/findings.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

class Play : public WithGames {
 protected:
  GameId valueWith(int threads, const Board& board) {
    useThreads(threads);
    return DenseSearch::of(store, board, {.nodesAlone = 0, .nodesBetweenPolls = 16})->value();
  }
};

TEST_F(Play, AnyNumberOfThreadsGivesTheSameValue) {
  Random random(1);
  std::set<GameId> values;
  for (int round = 0; round < 40; ++round) {
    const Board board = round % 4 == 0 ? randomEndgame(random, 9, 8, 24) : randomEndgame(random, 6, 6, 22);
    const GameId alone = valueWith(1, board);
    values.insert(alone);
    for (const int threads : {2, 5}) ASSERT_EQ(valueWith(threads, board), alone) << boardLine(board);
  }
  EXPECT_GT(values.size(), 20);
}

TEST_F(Play, AgreesWithTheSparseSearchOnEndgames) {
  Random random(2);
  for (int round = 0; round < 30; ++round) {
    const Board board = randomEndgame(random, 7, 6, 18);
    ASSERT_EQ(valueWith(2, board), solver.solveWithReach(board).value) << boardLine(board);
  }
}

TEST_F(Play, TurningABoardOrSwappingItsColoursChangesOnlyTheSign) {
  Random random(3);
  for (std::size_t round = 0; round < 24; ++round) {
    const Board board = randomEndgame(random, 8, 8, 24);
    const Board image = negated(transformed(board, kSymmetries.at(round % kSymmetries.size())));
    ASSERT_EQ(solver.solve(image), store.negate(solver.solve(board))) << boardLine(board);
  }
}

TEST(Crew, SharesTheCoresWithOtherCrews) {
  Cores cores(3);
  std::atomic<int> calls = 0;
  Crew first(cores);
  Crew second(cores);
  EXPECT_TRUE(first.call([&] { ++calls; }));
  EXPECT_FALSE(second.call([&] { ++calls; }));
  first.dismiss();
  EXPECT_EQ(calls, 2);
  EXPECT_TRUE(second.call([&] { ++calls; }));
  second.dismiss();
  EXPECT_EQ(calls, 4);
}

TEST(Findings, SayNoMoreThanWasShown) {
  Findings findings;
  EXPECT_EQ(findings.text(), "");
  findings.add(0, Player::Left, true);
  EXPECT_EQ(findings.text(), "Left wins by moving first");
  findings.add(0, Player::Right, false);
  EXPECT_EQ(findings.text(), "the outcome is L, and the value is > 0");
  findings.add(2, Player::Left, false);
  EXPECT_EQ(findings.text(), "the outcome is L, and the value is > 0 and <= 2");
  findings.add(2, Player::Right, true);
  findings.add(1, Player::Left, true);
  EXPECT_EQ(findings.text(), "the outcome is L, and the value is > 0 and < 2");
  findings.add(1, Player::Right, true);
  EXPECT_EQ(findings.text(), "the outcome is L, and the value is > 0 and confused with 1 and < 2");
}

}  // namespace
}  // namespace konane
