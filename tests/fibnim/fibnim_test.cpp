#include "compiler/fibnim/fibnim.hpp"

#include <bit>

#include "base/text.hpp"
#include "tests/support/fixture.hpp"

namespace konane {
namespace {

FibNimAnalysis analysed(const std::string& pile, const std::optional<std::string>& last) {
  Budget budget;
  return analyseFibNim(pile, last, budget);
}

/// The nimber of every position, by the definition.
class BruteForce {
 public:
  explicit BruteForce(int largest) : nimbers_(largest + 1) {
    for (int pile = 0; pile <= largest; ++pile) {
      std::uint64_t reached = 0;
      nimbers_[pile].push_back(0);
      for (int taken = 1; taken <= pile; ++taken) {
        reached |= std::uint64_t{1} << nimber(pile - taken, 2 * taken);
        nimbers_[pile].push_back(std::countr_one(reached));
      }
    }
  }

  [[nodiscard]] int nimber(int pile, int most) const { return nimbers_[pile][std::min(pile, most)]; }

  [[nodiscard]] std::vector<std::string> winningMoves(int pile, int most) const {
    std::vector<std::string> moves;
    for (int taken = 1; taken <= std::min(pile, most); ++taken) {
      if (nimber(pile - taken, 2 * taken) == 0) moves.push_back(std::to_string(taken));
    }
    return moves;
  }

 private:
  std::vector<std::vector<int>> nimbers_;
};

void expectAgreementUpTo(int largest) {
  const BruteForce oracle(largest);
  for (int pile = 1; pile <= largest; ++pile) {
    for (int last = 0; last <= pile / 2 + 1; ++last) {  // 0 stands for the opening
      const int most = last == 0 ? pile - 1 : 2 * last;
      const auto analysis =
          analysed(std::to_string(pile), last == 0 ? std::nullopt : std::optional(std::to_string(last)));
      ASSERT_EQ(analysis.winningMoves, oracle.winningMoves(pile, most)) << pile << " after " << last;
      ASSERT_EQ(analysis.nimber, oracle.nimber(pile, most)) << pile << " after " << last;
    }
  }
}

TEST(FibNim, AgreesWithBruteForceOnSmallPiles) { expectAgreementUpTo(120); }
TEST(SweepFibNim, AgreesWithBruteForceUpToFiveHundred) { expectAgreementUpTo(500); }

TEST(FibNim, ListsEveryWinningOpening) {
  for (const auto& [pile, moves] :
       Cases{{"17", "1 4"}, {"12", "1"}, {"305", "1 4 17 72"}, {"13", ""}, {"017", "1 4"}}) {
    EXPECT_EQ(join(analysed(pile, {}).winningMoves, " "), moves);
  }
  EXPECT_EQ(join(analysed("17", {}).zeckendorf, " "), "13 3 1");
  EXPECT_EQ(analysed("17", {}).chance, "1/8");
}

TEST(FibNim, TheSmallestPilesWithManyWinningOpeningsAreHalvesOfFibonacciNumbers) {
  const BruteForce oracle(1300);
  std::vector<int> smallest;
  for (int pile = 2; pile <= 1300; ++pile) {
    const std::vector<std::string> moves = analysed(std::to_string(pile), {}).winningMoves;
    ASSERT_EQ(moves, oracle.winningMoves(pile, pile - 1)) << pile;
    if (moves.size() > smallest.size()) smallest.push_back(pile);
  }
  EXPECT_EQ(smallest, (std::vector{8 / 2, 34 / 2, 144 / 2, 610 / 2, 2584 / 2}));
}

TEST(FibNim, TakesAThousandDigitsButGivesNoNimber) {
  const auto analysis = analysed("1" + std::string(999, '0'), {});
  EXPECT_EQ(analysis.tails.back().tokens, analysis.pile);
  EXPECT_FALSE(analysis.winningMoves.empty());
  EXPECT_FALSE(analysis.nimber);
}

TEST(FibNim, KnowsItsBorderCases) {
  for (const char* pile : {"0", "1"}) EXPECT_EQ(analysed(pile, {}).mostTokens, "0");
  EXPECT_EQ(refusalOf([] { analysed("5", "0"); }), "the last move took at least 1 token");
  EXPECT_EQ(refusalOf([] { analysed("5.5", {}); }), "the pile must be a whole number of tokens, not '5.5'");
  EXPECT_EQ(refusalOf([] {
              Budget budget;
              fibNimNimber(20'001, {}, budget);
            }),
            "limit the nimber is computed for piles of up to 20,000 tokens");
}

}  // namespace
}  // namespace konane
