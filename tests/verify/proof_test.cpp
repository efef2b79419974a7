#include "compiler/verify/proof.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/naive_solver.hpp"
#include "tests/support/proofs.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

class Proving : public WithGames {
 protected:
  Proof proved(const Board& board, Relation relation, GameId right) {
    return checkedProof(store, {&board, {}, relation, right}).value();
  }

  /// Claims of each board its own value, and some relation to a game near that.
  void agreeWithNaiveSolver(int boards, std::uint64_t seed) {
    Random random(seed);
    const GameIds offsets{game("0"), game("*"), game("^"), game("v*"), game("1/2"), game("-1"), game("+-1")};
    int falseClaims = 0;
    for (int index = 0; index < boards; ++index) {
      const Board board = index % 8 == 0 ? randomClusters(random)
                                         : randomBoard(random, 3 + index % 5, 4, 4 + index % 7, index % 2);
      const GameId value = solveNaively(store, board);
      const GameId near = store.add(value, offsets[random.below(static_cast<int>(offsets.size()))]);
      for (const auto& [relation, right] : {std::pair(Relation::Equal, value),
                                            std::pair(kRelations[random.below(kRelations.size())], near)}) {
        SCOPED_TRACE(fmt::format("{} {} {}", boardLine(board), relationSign(relation), text(right)));
        Proof proof = proved(board, relation, right);
        const Order order = store.compare(value, right);
        ASSERT_EQ(proof.holds, holds(relation, order));
        ASSERT_TRUE(holds(proof.proved.relation, order));
        ASSERT_EQ(checked(std::move(proof.text).take()).status, 0);
        falseClaims += proof.holds ? 0 : 1;
        if (!proof.winningMove || !proof.winningMove->onBoard) continue;
        Board next = board;
        next.play(proof.winningMove->onBoard.value());
        ASSERT_TRUE(store.atLeastAsGood(proof.winningMove->player, solveNaively(store, next), right));
      }
    }
    EXPECT_GT(falseClaims, boards / 4);
  }
};
using SweepProving = Proving;

TEST_F(Proving, AgreesWithTheNaiveSolver) { agreeWithNaiveSolver(1000, 1); }
TEST_F(SweepProving, AgreesWithTheNaiveSolverOnAHundredThousandBoards) { agreeWithNaiveSolver(100'000, 2); }

TEST_F(Proving, DecidesEveryRelationOfGames) {
  const GameIds games{game("0"), game("*"), game("^"), game("^*"), game("3/4"), game("{2|-1}"), game("-5")};
  for (const GameId left : games) {
    for (const GameId right : games) {
      for (const Relation relation : kRelations) {
        Proof proof = checkedProof(store, {nullptr, left, relation, right}).value();
        EXPECT_EQ(proof.holds, holds(relation, store.compare(left, right)));
        EXPECT_EQ(checked(std::move(proof.text).take()).status, 0);
      }
    }
  }
}

TEST_F(Proving, WritesTheSameProofWhateverTheThreads) {
  const Board board = built(known, game("*4")).layout.board;
  for (const char* claimed : {"*4", "*3", "1"}) {
    useThreads(1);
    Proof alone = proved(board, Relation::Equal, game(claimed));
    EXPECT_EQ(alone.holds, claimed == std::string("*4"));
    useThreads(2);
    EXPECT_EQ(proved(board, Relation::Equal, game(claimed)).text.take(), std::move(alone.text).take());
  }
}

TEST_F(Proving, CountsALongRubberBandInLinearSpace) {
  const auto linesFor = [&](const char* written) {
    Proof proof = proved(built(known, game(written)).layout.board, Relation::Equal, game(written));
    EXPECT_TRUE(proof.holds);
    return std::ranges::count(std::move(proof.text).take(), '\n');
  };
  EXPECT_LT(linesFor("{80|{0|-80}}"), 3 * linesFor("{40|{0|-40}}"));
}

TEST_F(Proving, AnswersALaneOnce) {
  const auto bytesFor = [&](const char* written, Strategy strategy) {
    Proof proof = proved(built(known, game(written), strategy).layout.board, Relation::Equal, game(written));
    EXPECT_TRUE(proof.holds);
    const std::string text = std::move(proof.text).take();
    return text.size() - text.find("claim");
  };
  EXPECT_LT(bytesFor("*20", Strategy::Crossbar), 5 * bytesFor("*10", Strategy::Crossbar));
  EXPECT_LT(bytesFor("{80|{0|-80}}+*2", Strategy::Crossbar),
            2.5 * bytesFor("{40|{0|-40}}+*2", Strategy::Crossbar));
  EXPECT_LT(bytesFor("{20|-20}", Strategy::Checkerboard), 4 * bytesFor("{10|-10}", Strategy::Checkerboard));
}

TEST_F(Proving, RefusesAProofThatIsTooLarge) {
  Steps steps(1);
  steps.add(std::string(600'000, '#'));
  EXPECT_EQ(refusalOf([&] { steps.add(std::string(600'000, '#')); }),
            "limit the proof is too large to write: one player's half would take more than 1 MB");
}

TEST_F(Proving, DecidesDamagedConstructions) {
  const GameId claimed = game("{0,^*|-1,{*|-1}}");
  const Board whole = built(known, claimed).layout.board;
  Random random(3);
  for (int tried = 0; tried < 30;) {
    const Cell cell{random.below(whole.width()), random.below(whole.height())};
    if (whole.at(cell) == Content::Empty) continue;
    ++tried;
    Board board = whole;
    board.set(cell, Content::Empty);
    Proof proof = proved(board, Relation::Equal, claimed);
    EXPECT_EQ(proof.holds, solver.solve(board) == claimed) << cellText(cell);
  }
}

}  // namespace
}  // namespace konane
