#include "compiler/strategy/chooser.hpp"

#include "tests/support/fixture.hpp"

namespace konane {
namespace {

/// The verifiers here only pretend, so that each test can say which boards are hard.
class Choosing : public WithGames {
 protected:
  ChosenBoard chosen(const std::string& written, std::optional<Strategy> strategy, const Verifier& verify) {
    const Reading reading = parseGame(store, {written});
    return chooseBoard(known, {.game = reading.game, .strategy = strategy, .typed = sumsIn(reading)},
                       [&](const BuiltBoard& board, std::uint64_t steps) {
                         turns.emplace_back(board.layout.board.stoneCount(), steps);
                         return verify(board, steps);
                       });
  }

  static bool always(const BuiltBoard& /*board*/, std::uint64_t /*steps*/) { return true; }

  std::vector<std::pair<int, std::uint64_t>> turns;
};

constexpr const char* kHotGame = "{5,{7|2}|-3,{-1|-6}}";

TEST_F(Choosing, ThePapersBoardIsTheOnlyOneTriedIfItIsVerified) {
  const BuiltBoard board = chosen("*3", std::nullopt, always).board;
  EXPECT_EQ(board.strategy, Strategy::CarvalhoSantos);
  EXPECT_EQ(board.method, "");
  EXPECT_EQ(turns.size(), 1U);
}

TEST_F(Choosing, EachSourceStandsInForTheOneBefore) {
  const auto allBut = [](std::set<Strategy> slow) {
    return [slow = std::move(slow)](const BuiltBoard& board, std::uint64_t /*steps*/) {
      return !slow.contains(board.strategy.value());
    };
  };
  const BuiltBoard second = chosen("*3", std::nullopt, allBut({Strategy::CarvalhoSantos})).board;
  EXPECT_EQ(second.strategy, Strategy::Crossbar);
  EXPECT_EQ(second.method, "the paper's board was slow to verify");
  const BuiltBoard third =
      chosen("1/4", std::nullopt, allBut({Strategy::CarvalhoSantos, Strategy::Crossbar})).board;
  EXPECT_EQ(third.strategy, Strategy::Compact);
  EXPECT_EQ(third.edges, 0);
}

TEST_F(Choosing, ABoardThatIsPredictedToBeSlowGetsNoTurn) {
  const BuiltBoard board = chosen("{200|{0|-200}}+*2", std::nullopt, always).board;
  EXPECT_EQ(board.method, "a sum of {200||0|-200} and *2; the paper's board would be slow to verify");
  EXPECT_EQ(turns.size(), 1U);
}

TEST_F(Choosing, TurnsGrowUntilABoardIsVerified) {
  const auto afterLongWork = [](const BuiltBoard& /*board*/, std::uint64_t steps) {
    return steps > 500'000'000;
  };
  const ChosenBoard result = chosen("*3", std::nullopt, afterLongWork);
  EXPECT_FALSE(result.limit);
  EXPECT_EQ(result.board.layout.board.stoneCount(), 6);
  EXPECT_LT(turns.back().second, 2'000'000'001U);
}

TEST_F(Choosing, ANamedConstructionGetsAllTheTimeAndIsNeverExchanged) {
  const auto outOfMemory = [](const BuiltBoard& /*board*/, std::uint64_t /*steps*/) -> bool {
    throw Error(LimitKind::Memory, "full");
  };
  for (const Strategy strategy : {Strategy::CarvalhoSantos, Strategy::Crossbar, Strategy::Checkerboard}) {
    turns.clear();
    const ChosenBoard result = chosen("*2", strategy, outOfMemory);
    EXPECT_EQ(result.board.strategy, strategy);
    EXPECT_EQ(result.limit.value().limit(), LimitKind::Memory);
    ASSERT_EQ(turns.size(), 1U);
    EXPECT_EQ(turns[0].second, Allowance::kEndless);
  }
}

TEST_F(Choosing, ABoardThatRunsOutOfMemoryGivesWayToTheNext) {
  const auto notThePaper = [](const BuiltBoard& board, std::uint64_t /*steps*/) {
    if (board.strategy == Strategy::CarvalhoSantos) throw Error(LimitKind::Memory, "full");
    return true;
  };
  const ChosenBoard result = chosen("*3", std::nullopt, notThePaper);
  EXPECT_EQ(result.board.strategy, Strategy::Crossbar);
  EXPECT_FALSE(result.limit);
}

TEST_F(Choosing, CompactPassesOverASmallerBoardThatItCannotVerify) {
  const BuiltBoard smallest = chosen(kHotGame, Strategy::Compact, always).board;
  const auto onlyPlain = [](const BuiltBoard& board, std::uint64_t /*steps*/) {
    return board.method == "the crossbar";
  };
  const BuiltBoard verified = chosen(kHotGame, Strategy::Compact, onlyPlain).board;
  EXPECT_EQ(verified.method, "the crossbar");
  EXPECT_GT(verified.layout.board.stoneCount(), smallest.layout.board.stoneCount());
}

TEST_F(Choosing, AtALimitCompactGivesTheBoardThatWasVerifiedLast) {
  for (const LimitKind kind : {LimitKind::Time, LimitKind::Memory}) {
    turns.clear();
    const auto onlyOnce = [&](const BuiltBoard& /*board*/, std::uint64_t /*steps*/) {
      if (turns.size() > 1) throw Error(kind, "the limit was reached");
      return true;
    };
    const ChosenBoard result = chosen("{1,1*|^||-1,+-1|-2}", Strategy::Compact, onlyOnce);
    EXPECT_FALSE(result.limit);
    EXPECT_EQ(result.board.layout.board.stoneCount(), turns.at(0).first);
    EXPECT_LT(turns.at(1).first, turns[0].first);
    EXPECT_TRUE(result.board.method.ends_with("; the best so far, since the limit was reached"));
  }
}

}  // namespace
}  // namespace konane
