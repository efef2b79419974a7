// Whatever a prover or a simplifier writes, a claim holds only if it is true.
#include "compiler/verify/decision.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/naive_solver.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

class LyingProver : public WithGames {
 protected:
  /// Gives "true", "false", or "caught" for the error that reports a fault of ours.
  std::string answerOf(const Statement& statement, const Prover& prover,
                       const Simplifier& simplifier = writeSimplification) {
    try {
      return checkedProof(store, statement, Allowance::kEndless, prover, simplifier).value().holds ? "true"
                                                                                                   : "false";
    } catch (const Error& error) {
      return error.kind() == ErrorKind::Internal ? "caught" : error.what();
    }
  }

  /// Makes a prover that writes a sound proof about something else.
  Prover provingInstead(const Board& board, GameId right) {
    return [&board, left = PortableGame(store, GameId::Zero), other = PortableGame(store, right)](
               Budget& own, const Difference& asked, Player player, const StepSink& sink) {
      writeStrategy(own, {&board, left, other, asked.names}, player, sink);
    };
  }

  /// Makes a prover that writes these lines, with the player's letter for each `@`.
  static Prover writing(const std::vector<std::string>& lines) {
    return [=](Budget& /*own*/, const Difference& /*asked*/, Player player, const StepSink& sink) {
      for (std::string line : lines) {
        std::ranges::replace(line, '@', playerLetter(player)[0]);
        sink(line);
      }
    };
  }

  const Board star = Board::parse(".xo.");
  const Board idle = Board::parse("....");
  const Statement starIsZero{&star, {}, Relation::Equal, GameId::Zero};
};

TEST_F(LyingProver, CannotProveSomethingOfAnotherBoardOrGame) {
  EXPECT_EQ(answerOf(starIsZero, writeStrategy), "false");
  EXPECT_EQ(answerOf({&idle, {}, Relation::Equal, GameId::Zero}, provingInstead(idle, GameId::Zero)), "true");
  EXPECT_EQ(answerOf(starIsZero, provingInstead(idle, GameId::Zero)), "caught");
  EXPECT_EQ(answerOf({&star, {}, Relation::Equal, game("^")}, provingInstead(star, game("*"))), "caught");
}

TEST_F(LyingProver, CannotCallATrueClaimFalse) {
  EXPECT_EQ(answerOf({&idle, {}, Relation::Equal, GameId::Zero}, provingInstead(star, GameId::Zero)),
            "caught");
}

TEST_F(LyingProver, CannotWriteAStatementOfItsOwn) {
  for (const std::vector<std::string>& lines : std::vector<std::vector<std::string>>{
           {"konane-proof 1", "board ....", "claim board == 0", "prover @", "second 0"},
           {"board ....", "prover @", "second 0"},
           {"prover @\nboard ....", "second 0"},
           {"prover @", "second 0"},
           {"prover @"},
           {}})
    EXPECT_EQ(answerOf(starIsZero, writing(lines)), "caught") << testing::PrintToString(lines);
  EXPECT_EQ(
      answerOf({&idle, {}, Relation::Equal, game("*")}, writing({"game star = |", "prover @", "second 0"})),
      "caught");
}

TEST_F(LyingProver, CannotPassOffOnePlayersMoveAsTheOthers) {
  const Statement atLeast{&star, {}, Relation::AtLeast, GameId::Zero};
  const Proof honest =
      checkedProof(store, atLeast, Allowance::kEndless, writing({"prover R", "first 1x1>0"})).value();
  EXPECT_EQ(honest.winningMove.value().player, Player::Right);
  EXPECT_EQ(honest.winningMove.value().onBoard.value().text(), "2,0-0,0");
  EXPECT_EQ(answerOf(atLeast, writing({"prover L", " prover R", "first 1x1>0"})), "caught");
  EXPECT_EQ(answerOf(atLeast, writing({"prover R", "first 0x1>0"})), "caught");
}

TEST_F(LyingProver, NeverGetsAWrongAnswerThroughWithTheProofOfANearbyBoard) {
  Random random(5);
  int caught = 0;
  for (int round = 0; round < 300; ++round) {
    const Board board = randomBoard(random, 5, 3, 7);
    Board other = board;
    other.set({random.below(5), random.below(3)}, static_cast<Content>(random.below(3)));
    const GameId claimed = solveNaively(store, other);
    const std::string answer =
        answerOf({&board, {}, Relation::Equal, claimed}, provingInstead(other, claimed));
    caught += answer == "caught" ? 1 : 0;
    ASSERT_TRUE(answer == "caught" || (answer == "true" && solveNaively(store, board) == claimed))
        << boardLine(board);
  }
  EXPECT_GT(caught, 50);
}

using LyingSimplifier = LyingProver;

TEST_F(LyingSimplifier, CannotPassOffAnotherValueForTheWrittenGame) {
  const auto answer = [&](const std::string& written, const std::string& value) {
    return answerOf(
        {nullptr, game(value), Relation::Equal, game(value), false, parseGame(store, {written}).written},
        writeStrategy);
  };
  for (const auto& [written, value] :
       Cases{{"^+*", "^*"}, {"{0,*,-1|0}", "^*"}, {"{^|1}", "1/2"}, {"-(^+1)", "-1v"}}) {
    EXPECT_EQ(answer(written, value), "true");
    for (const char* other : {"v*", "0", "1*", "*2"})
      EXPECT_EQ(answer(written, other), "caught") << written << other;
  }
}

TEST_F(LyingSimplifier, CannotSkipOrInventASimplification) {
  const Statement sumIsZero{nullptr, {}, Relation::Equal, {}, false, parseGame(store, {"*+^"}).written};
  for (const std::vector<std::string>& lines :
       std::vector<std::vector<std::string>>{{},
                                             {"equal g1 0"},
                                             {"game g1 = |", "equal g1 0"},
                                             {"claim 0 == 0"},
                                             {"equal up star", "equal g1 0"},
                                             {"prover L", "order g1 0 0 :", "prover R", "order g1 0 0 :"}}) {
    const auto simplifier = [&](Budget& /*own*/, const StatedGames& /*games*/, const StepSink& sink) {
      std::ranges::for_each(lines, sink);
      return GameNames();
    };
    EXPECT_EQ(answerOf(sumIsZero, writeStrategy, simplifier), "caught") << testing::PrintToString(lines);
  }
}

TEST_F(LyingProver, IsReportedAsAFaultOfOursWithWhatToDo) {
  EXPECT_EQ(refusalOf([&] {
              decide(store, solver, starIsZero,
                     {true, Allowance::kEndless, false, provingInstead(idle, GameId::Zero)});
            }),
            "this is a fault in konane, and not in your input: it should hold that the checker accepts what "
            "the prover writes. "
            "No answer is given. Please open an issue where you got konane, with this message, the version, "
            "and the command or call with its input");
}

}  // namespace
}  // namespace konane
