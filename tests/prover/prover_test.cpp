#include "compiler/prover/prover.hpp"

#include "compiler/prover/proof_writer.hpp"
#include "compiler/solver/naive_solver.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/proofs.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

class Prover : public WithGames {
 protected:
  Certificate proved(const Board& board, Relation relation, GameId right, bool inParallel = false) {
    return prove(store, {&board, {}, relation, right}, UINT64_MAX, inParallel);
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
        const Certificate certificate = proved(board, relation, right);
        const Order order = store.compare(value, right);
        ASSERT_EQ(certificate.holds, holds(relation, order));
        ASSERT_TRUE(holds(certificate.proved, order));
        ASSERT_EQ(checked(certificate.text).status, 0) << checked(certificate.text).text;
        falseClaims += certificate.holds ? 0 : 1;
        if (!certificate.winningMove || !certificate.winningMove->onBoard) continue;
        Board next = board;
        next.play(certificate.winningMove->onBoard.value());
        ASSERT_TRUE(store.atLeastAsGood(certificate.winningMove->player, solveNaively(store, next), right));
      }
    }
    EXPECT_GT(falseClaims, boards / 4);
  }
};
using SlowProver = Prover;

TEST_F(Prover, AgreesWithTheNaiveSolver) { agreeWithNaiveSolver(1000, 1); }
TEST_F(SlowProver, AgreesWithTheNaiveSolverOnAHundredThousandBoards) { agreeWithNaiveSolver(100'000, 2); }

TEST_F(Prover, DecidesEveryRelationOfGames) {
  const GameIds games{game("0"), game("*"), game("^"), game("^*"), game("3/4"), game("{2|-1}"), game("-5")};
  for (const GameId left : games) {
    for (const GameId right : games) {
      for (const Relation relation : kRelations) {
        const Certificate certificate = prove(store, {nullptr, left, relation, right}, UINT64_MAX, false);
        EXPECT_EQ(certificate.holds, holds(relation, store.compare(left, right)));
        EXPECT_EQ(checked(certificate.text).status, 0) << certificate.text;
      }
    }
  }
}

TEST_F(Prover, WritesTheSameProofWhateverTheThreads) {
  const Board board = built(bench, game("*4")).layout.board;
  for (const char* claimed : {"*4", "*3", "1"}) {
    const Certificate alone = proved(board, Relation::Equal, game(claimed));
    EXPECT_EQ(alone.holds, claimed == std::string("*4"));
    EXPECT_EQ(checked(alone.text).status, 0);
    EXPECT_EQ(proved(board, Relation::Equal, game(claimed), true).text, alone.text);
  }
}

TEST_F(Prover, CountsALongRubberBandInLinearSpace) {
  const auto linesFor = [&](const char* written) {
    const Certificate certificate =
        proved(built(bench, game(written)).layout.board, Relation::Equal, game(written));
    EXPECT_TRUE(certificate.holds);
    EXPECT_EQ(checked(certificate.text).status, 0);
    return std::ranges::count(certificate.text, '\n');
  };
  EXPECT_LT(linesFor("{80|{0|-80}}"), 3 * linesFor("{40|{0|-40}}"));
}

TEST_F(Prover, RefusesAProofThatIsTooLarge) {
  const Board board(1500, 1000);
  EXPECT_EQ(refusalOf([&] { ProofWriter(store, 1).writeStatement({&board}); }),
            "limit the proof is too large to write: one player's half would take more than 1 MB");
}

TEST_F(Prover, DecidesDamagedConstructions) {
  const GameId claimed = game("{0,^*|-1,{*|-1}}");
  const Board whole = built(bench, claimed).layout.board;
  Random random(3);
  for (int tried = 0; tried < 30;) {
    const Cell cell{random.below(whole.width()), random.below(whole.height())};
    if (whole.at(cell) == Content::Empty) continue;
    ++tried;
    Board board = whole;
    board.set(cell, Content::Empty);
    const Certificate certificate = proved(board, Relation::Equal, claimed);
    EXPECT_EQ(certificate.holds, solver.solve(board) == claimed) << cellText(cell);
    EXPECT_EQ(checked(certificate.text).status, 0) << cellText(cell);
  }
}

}  // namespace
}  // namespace konane
