// However a spec is laid out, its verdict must stay the same, or else the spec must be refused.
#include "base/text.hpp"
#include "compiler/entries/passes.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

class LayoutEdits : public WithGames {
 protected:
  /// Gives the claim, the board and the verdict of the spec's only entry, or "refused".
  std::string verdictOf(const std::string& yaml) {
    try {
      const auto entries = parseSpec(yaml, "test.yaml", vocabulary());
      const BoardResult result = runPasses(session_, entries.at(0), {});
      if (entries.size() > 1 || !result.task.given || !result.verdict) return "something else";
      return fmt::format("{} {} {}", result.task.game->text(), boardLine(result.layout.board()),
                         result.verdict->holds());
    } catch (const Error&) {
      return "refused";
    }
  }

  std::string any(const std::vector<std::string>& choices) { return choices[random.below(choices.size())]; }

  /// Writes the claim in a style that is drawn at random, and that must be read.
  std::vector<std::string> validLines(const std::string& claimed, const Board& board) {
    const std::string line = boardLine(board);
    const auto views = split(line, '|');
    const std::vector<std::string> rows(views.begin(), views.end());
    const std::string game =
        any({"game: " + claimed, "game: '" + claimed + "'", "\"game\": \"" + claimed + "\"",
             "game:\n  " + claimed, "game: &g " + claimed, "game: !!str " + claimed,
             "game: " + any({"|", "|-", "|2", "|2-", "|-2", ">+2", ">"}) + "\n  " + claimed});
    const std::string rowsText = any(
        {"board: |\n  " + join(rows, "\n  "), "board: |2-\n  " + join(rows, "\n  "), "board: '" + line + "'",
         "board:\n- '" + join(rows, "'\n- '") + "'", "board: '" + join(rows, "\n\n  ") + "\n\n  '",
         "board: \"" + join(rows, "\\n") + "\"", "board: [\n  '" + join(rows, "',\n  '") + "'\n  ]"});
    const std::string whole = random.below(2) == 0 ? game + "\n" + rowsText : rowsText + "\n" + game;
    const bool inList = random.below(2) == 0;
    std::vector<std::string> lines(inList ? 1 : 0, "games:");
    for (const std::string_view text : split(whole, '\n'))
      lines.push_back((!inList ? "" : lines.size() == 1 ? "- " : "  ") + std::string(text));
    return lines;
  }

  void edit(std::vector<std::string>& lines) {
    const auto at = lines.begin() + random.below(lines.size());
    switch (random.below(7)) {
      case 0: at->insert(0, 1 + random.below(3), ' '); break;
      case 1: at->erase(0, std::min<std::size_t>(at->find_first_not_of(' '), 1 + random.below(3))); break;
      case 2: std::erase_if(*at, [](char sign) { return sign == '\'' || sign == '"'; }); break;
      case 3:
        lines.insert(at, std::string(random.below(5), ' ') + any({"# a comment", "# game: 7", "", "# box"}));
        break;
      case 4: *at += " # a comment"; break;
      default:
        if (const std::size_t header = at->find("board: |"); header != std::string::npos)
          at->replace(header, std::string::npos, any({"board:", "board: >"}));
    }
  }

  Random random{11};

 private:
  Session session_;
};

TEST_F(LayoutEdits, NoEditChangesAVerdictWithoutAnError) {
  int refused = 0;
  constexpr int kRounds = 6000;
  for (int round = 0; round < kRounds; ++round) {
    Board board = randomBoard(random, 4, 1 + random.below(3), 2 + random.below(2), random.below(2));
    board.set({0, random.below(board.height())}, Content::Blocked);
    board.set({3, 0}, Content::Empty);
    const GameId value = solver.solve(board);
    const GameId claimed = random.below(2) == 0 ? value : game(any({"{1|0}", "*2", "0", "-1", "{0,*|-1}"}));
    const std::string expected = fmt::format("{} {} {}", text(claimed), boardLine(board), claimed == value);
    std::vector<std::string> lines = validLines(text(claimed), board);
    ASSERT_EQ(verdictOf(join(lines, "\n")), expected) << join(lines, "\n");
    for (int edits = 1 + random.below(3); edits > 0; --edits) edit(lines);
    const std::string verdict = verdictOf(join(lines, "\n"));
    refused += verdict == "refused" ? 1 : 0;
    ASSERT_TRUE(verdict == "refused" || verdict == expected)
        << join(lines, "\n") << "\ngave " << verdict << "\nnot " << expected;
  }
  EXPECT_GT(refused, kRounds / 10);
  EXPECT_LT(refused, kRounds * 2 / 3);
}

}  // namespace
}  // namespace konane
