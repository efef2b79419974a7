// A damaged proof may still be a proof, even of another statement. It must never be one of a false statement.
#include "tests/checker/damage.hpp"

namespace konane {
namespace {

Board boardIn(std::string rows) {
  std::ranges::replace(rows, '|', ' ');
  const std::vector<std::string> lines = wordsOf(rows).front();
  Board board(static_cast<int>(lines[0].size()), static_cast<int>(lines.size()));
  constexpr std::array kContents{Content::Black, Content::White, Content::Empty, Content::Blocked};
  for (int y = 0; y < board.height(); ++y) {
    for (int x = 0; x < board.width(); ++x)
      board.set({x, y}, kContents[std::string_view("xo.#").find(lines[board.height() - 1 - y][x])]);
  }
  return board;
}

class Damage : public WithDamage {
 protected:
  bool isTrue(const std::string& statement, int padding) {
    std::map<std::string, GameId> names;
    const auto named = [&](const std::string& name) {
      return names.contains(name) ? names[name] : store.number(std::stoll(name));
    };
    for (const std::vector<std::string>& words : wordsOf(statement)) {
      if (words[0] == "board") names["board"] = solveNaively(store, padded(boardIn(words[1]), padding));
      if (words[0] == "claim")
        return holds(*std::ranges::find(kRelations, words[2], relationSign),
                     store.compare(named(words[1]), named(words[3])));
      if (words[0] != "game") continue;
      if (std::ranges::count(words, "|") == 0) {
        const GameId first = words.size() == 6 ? named(words[3]) : GameId::Zero;
        const GameId second = named(words.back());
        names[words[1]] = words.end()[-2] == "+" ? store.add(first, second) : store.subtract(first, second);
        continue;
      }
      Form form;
      Player side = Player::Left;
      for (const std::string& word : std::span(words).subspan(3)) {
        if (word == "|") side = Player::Right;
        if (word != "|") form[side].push_back(named(word));
      }
      names[words[1]] = store.make(form);
    }
    return false;
  }

  void damageProofs(int count) {
    int accepted = 0;
    int edgeFree = 0;
    std::vector<std::string> all;
    while (std::ssize(all) < count) {
      for (const std::string& proof : damagedProofs()) {
        all.push_back(proof);
        const CheckerReport report = checked(proof);
        if (report.status != 0) continue;
        ++accepted;
        ASSERT_TRUE(isTrue(report.text, 0)) << proof;
        if (report.text.find("edge-free") == std::string::npos) continue;
        ++edgeFree;
        ASSERT_TRUE(isTrue(report.text, 4)) << proof;
      }
    }
    EXPECT_GT(accepted, count / 20);
    EXPECT_LT(accepted, count / 2);
    EXPECT_GT(edgeFree, count / 100);
    for (const auto& [feature, proofs] : featuresOf(all)) EXPECT_GT(proofs, count / 50) << feature;
  }
};
using SlowDamage = Damage;

TEST_F(Damage, NeverProvesAFalseStatement) { damageProofs(5000); }
TEST_F(SlowDamage, NeverProvesAFalseStatementInAHundredThousandTries) { damageProofs(100'000); }

}  // namespace
}  // namespace konane
