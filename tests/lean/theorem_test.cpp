// The theorem of universality is proved from definitions in Lean. These tests show that konane agrees with
// it. They need Lean's programs, so tests/lean/run runs them, and ctest does not.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "tests/support/shell.hpp"

namespace konane {
namespace {

/// Writes a game in braces, with whatever dominated, reversible and repeated options it happens to have.
std::string randomTree(Random& random, int depth) {
  constexpr std::array kIntegers{-2, -1, 0, 0, 0, 0, 1, 2};
  constexpr std::array kOptionCounts{0, 1, 1, 1, 1, 2, 2, 3};
  std::vector<std::string> sides(2);
  for (std::string& side : sides) {
    std::vector<std::string> options(kOptionCounts.at(random.below(8)));
    for (std::string& option : options) {
      const bool isInteger = depth == 1 || random.below(2) == 0;
      option = isInteger ? std::to_string(kIntegers.at(random.below(8))) : randomTree(random, depth - 1);
    }
    side = join(options, ",");
  }
  return "{" + join(sides, "|") + "}";
}

/// Follows docs/checkerboard.md. A proof's statement has the game as it was written.
Outcome verifyBoardOf(const Shell& shell, const std::string& game, const std::string& claimed) {
  return shell.run(fmt::format(
      "konane compile -e '{}' -o game.proof && konane-check-lean --build game.proof >board.txt || exit 9\n"
      "konane verify board.txt --equals '{}' --checkerboard --edge-free",
      game, claimed));
}

TEST(LeanTheorem, BuildsBoardsThatKonaneConfirms) {
  // Each comma may be a fork, and the prover's work grows exponentially with those of one player.
  constexpr int kMostCommas = 4;
  // An integer's board is only stairs, so the test also counts the large boards.
  constexpr int kManyStones = 900;
  const Shell shell;
  Random random(41);
  int large = 0;
  for (int confirmed = 0; confirmed < 100;) {
    const std::string game = randomTree(random, 3);
    if (std::ranges::count(game, ',') > kMostCommas) continue;
    const Outcome outcome = verifyBoardOf(shell, game, game);
    ASSERT_EQ(outcome.status, 0) << game << "\n" << outcome.out << outcome.err;
    ++confirmed;
    const auto isStone = [](char sign) { return sign == 'x' || sign == 'o'; };
    large += std::ranges::count_if(shell.read("board.txt"), isStone) >= kManyStones ? 1 : 0;
  }
  EXPECT_GE(large, 10);
}

TEST(LeanTheorem, BuildsABoardThatDiffersFromNearbyGames) {
  const Shell shell;
  EXPECT_EQ(verifyBoardOf(shell, "*2", "*2").status, 0);
  for (const char* other : {"*", "^*", "*3"}) EXPECT_EQ(verifyBoardOf(shell, "*2", other).status, 1) << other;
}

TEST(LeanTheorem, BuildsNothingFromAFileWithoutAStatement) {
  const Outcome outcome = Shell().run("echo '{0|0}' >game.proof; konane-check-lean --build game.proof");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.out, "");
  EXPECT_NE(outcome.err.find("line 1"), std::string::npos) << outcome.err;
}

// The trees of the first two have 250 and 251 positions, and those of the sums 209 and 251.
TEST(LeanTheorem, BuildsTreesOfUpTo250Positions) {
  const Shell shell;
  const auto statusOf = [&](const std::string& game) {
    shell.write("game.proof", fmt::format("konane-proof 2\ngame g = {}\nclaim 0 == g\n", game));
    return shell.run("konane-check-lean --build game.proof >board.txt").status;
  };
  EXPECT_EQ(statusOf("248 |"), 0);
  EXPECT_EQ(statusOf("249 |"), 3);
  EXPECT_EQ(statusOf("3 + 5"), 0);
  EXPECT_EQ(statusOf("4 - 4"), 3);
  EXPECT_EQ(statusOf("1000000000000 + 1000000000000"), 3);
}

TEST(LeanTheorem, RefusesABoardOfTooManyCells) {
  const Outcome outcome =
      Shell().run("konane compile -e '^[20]' -o game.proof && konane-check-lean --build game.proof");
  EXPECT_EQ(outcome.status, 3);
  EXPECT_EQ(outcome.err, "the board would have more than 25000000 cells, which is the limit of --build\n");
}

TEST(LeanTheorem, HasTheGadgetsThatTheManualPictures) {
  const Outcome outcome =
      Shell().run(R"(konane compile $SOURCE/specs/theorem.yaml -o '{name}.txt' >/dev/null &&
      diff <(cat {stairs,guard,gift,window,fork,star}.txt) <(konane-lean-oracle gadgets))");
  EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
}

}  // namespace
}  // namespace konane
