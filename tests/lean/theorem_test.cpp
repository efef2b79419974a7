// The theorem of universality is proved from definitions in Lean. These tests show that konane agrees with
// it. They need Lean's program, so tests/lean/run runs them, and ctest does not.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "tests/support/shell.hpp"

namespace konane {
namespace {

/// A random game, with whatever dominated, reversible and repeated options it happens to have. It is written
/// both in braces and as the `game` lines of a proof.
class RandomTree {
 public:
  RandomTree(Random& random, int depth) : random_(random), root_(braces(depth)) {}

  [[nodiscard]] int positions() const { return positions_; }
  [[nodiscard]] const std::string& text() const { return root_.text; }
  [[nodiscard]] std::string statement() const {
    return fmt::format("konane-proof 2;{};claim 0 == {}", join(lines_, ";"), root_.name);
  }

 private:
  struct Written {
    std::string text;
    std::string name;
  };

  Written integer() {
    const std::string digits = std::to_string(std::array{-2, -1, 0, 0, 0, 0, 1, 2}.at(random_.below(8)));
    return {digits, digits};
  }

  Written braces(int depth) {
    std::vector<std::string> texts;
    std::vector<std::string> names;
    for (int side = 0; side < 2; ++side) {
      std::vector<std::string> optionTexts;
      std::vector<std::string> optionNames;
      for (int count = std::array{0, 1, 1, 1, 1, 2, 2, 3}.at(random_.below(8)); count > 0; --count) {
        const Written option = depth == 1 || random_.below(2) == 0 ? integer() : braces(depth - 1);
        optionTexts.push_back(option.text);
        optionNames.push_back(option.name);
        ++positions_;
      }
      texts.push_back(join(optionTexts, ","));
      names.push_back(join(optionNames, " "));
    }
    const std::string name = fmt::format("g{}", lines_.size());
    lines_.push_back(fmt::format("game {} = {}", name, join(names, " | ")));
    return {"{" + join(texts, "|") + "}", name};
  }

  Random& random_;
  int positions_ = 1;
  std::vector<std::string> lines_;
  Written root_;
};

Outcome verifyBoard(const Shell& shell, const std::string& statement, const std::string& game) {
  shell.write("statement", statement + "\n");
  return shell.run(
      fmt::format("konane-lean-oracle build <statement >board.txt && konane verify board.txt --equals '{}' "
                  "--checkerboard --edge-free",
                  game));
}

TEST(LeanTheorem, BuildsBoardsThatKonaneConfirms) {
  constexpr int kMostPositions = 10;
  const Shell shell;
  Random random(41);
  for (int confirmed = 0; confirmed < 100;) {
    const RandomTree game(random, 3);
    if (game.positions() > kMostPositions) continue;
    const Outcome outcome = verifyBoard(shell, game.statement(), game.text());
    ASSERT_EQ(outcome.status, 0) << game.text() << "\n" << outcome.out << outcome.err;
    ++confirmed;
  }
}

TEST(LeanTheorem, BuildsABoardThatDiffersFromANearbyGame) {
  const Shell shell;
  const std::string starTwo = "konane-proof 2;game star = 0 | 0;game g = 0 star | 0 star;claim 0 == g";
  EXPECT_EQ(verifyBoard(shell, starTwo, "*2").status, 0);
  for (const char* other : {"0", "*", "^*", "*3"})
    EXPECT_EQ(verifyBoard(shell, starTwo, other).status, 1) << other;
}

TEST(LeanTheorem, HasTheGadgetsThatTheManualPictures) {
  const Outcome outcome =
      Shell().run(R"(set -e; konane compile $SOURCE/specs/theorem.yaml -o '{name}.txt' >/dev/null
      diff <(cat {stairs,guard,gift,window,fork,star}.txt) <(konane-lean-oracle gadgets | tr '|' '\n'))");
  EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
}

}  // namespace
}  // namespace konane
