// A damaged proof may still be a proof, even of another statement. It must never be one of a false statement.
#include "base/text.hpp"
#include "compiler/solver/naive_solver.hpp"
#include "compiler/verify/proof.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/proofs.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

using Lines = std::vector<std::vector<std::string>>;

Lines wordsOf(const std::string& text) {
  Lines lines;
  std::istringstream in(text);
  for (std::string line; std::getline(in, line);) {
    std::istringstream words(line);
    lines.emplace_back(std::istream_iterator<std::string>(words), std::istream_iterator<std::string>());
  }
  return lines;
}

class Damage : public WithGames {
 protected:
  std::size_t below(std::size_t count) { return random.below(static_cast<int>(count)); }
  template <typename Items>
  auto& anyOf(Items& items) {
    return items[below(items.size())];
  }

  /// Changes a stone, a relation, a word or a digit, or drops, repeats or moves a line, or cuts the text
  /// short.
  std::string damaged(Lines lines) {
    std::vector<std::string>& line = lines[1 + below(lines.size() - 1)];
    const auto place = [&] {
      return lines.begin() + static_cast<std::ptrdiff_t>(1 + below(lines.size() - 1));
    };
    const auto claim = std::ranges::find_if(lines, [](const auto& words) { return words[0] == "claim"; });
    const std::string_view cells = "xo..#";
    const std::string_view digits = "0123456789-";
    const std::size_t kind = below(12);
    switch (kind) {
      case 0:
      case 1:
      case 2: anyOf(lines[1][1]) = anyOf(cells); break;
      case 3: (*claim)[2] = relationSign(anyOf(kRelations)); break;
      case 4: (*claim)[3] = std::to_string(static_cast<int>(below(5)) - 2); break;
      case 5: anyOf(line) = anyOf(anyOf(lines)); break;
      case 6: anyOf(anyOf(line)) = anyOf(digits); break;
      case 7: line.erase(line.begin() + static_cast<std::ptrdiff_t>(below(line.size()))); break;
      case 8:
        line.push_back(line[std::min<std::size_t>(1, line.size() - 1)]);
        break;  // A game becomes its own option.
      case 9: lines.erase(place()); break;
      case 10: std::iter_swap(place(), place()); break;
      default: break;
    }
    std::string text;
    for (const std::vector<std::string>& words : lines) text += join(words, " ") + "\n";
    return kind == 11 ? text.substr(0, below(text.size())) : text;
  }

  bool isTrue(const std::string& statement) {
    std::map<std::string, GameId> names;
    const auto named = [&](const std::string& name) {
      return names.contains(name) ? names[name] : store.number(std::stoll(name));
    };
    for (const std::vector<std::string>& words : wordsOf(statement)) {
      if (words[0] == "board")
        names["board"] = solveNaively(
            store,
            Board::parse(words[1] + "\n" + std::string(std::min(words[1].find('|'), words[1].size()), '#')));
      if (words[0] == "claim")
        return holds(*std::ranges::find(kRelations, words[2], relationSign),
                     store.compare(named(words[1]), named(words[3])));
      if (words[0] != "game") continue;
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
    constexpr int kDamagesOfOneProof = 50;
    int accepted = 0;
    for (int done = 0; done < count; done += kDamagesOfOneProof) {
      const Board board = below(2) == 0 ? randomClusters(random) : randomBoard(random, 6, 4, 10);
      const Statement statement{&board, {}, anyOf(kRelations), solveNaively(store, board)};
      const Lines lines = wordsOf(checkedProof(store, statement).value().text.take());
      for (int index = 0; index < kDamagesOfOneProof; ++index) {
        const std::string proof = damaged(lines);
        const CheckerReport report = checked(proof);
        if (report.status != 0) continue;
        ++accepted;
        ASSERT_TRUE(isTrue(report.text)) << proof;
      }
    }
    EXPECT_GT(accepted, count / 20);
    EXPECT_LT(accepted, count / 2);
  }

  Random random{13};
};
using SlowDamage = Damage;

TEST_F(Damage, NeverProvesAFalseStatement) { damageProofs(5000); }
TEST_F(SlowDamage, NeverProvesAFalseStatementInAHundredThousandTries) { damageProofs(100'000); }

}  // namespace
}  // namespace konane
