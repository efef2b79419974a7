#include "tests/support/command_test.hpp"

namespace konane {
namespace {

using Eval = CommandTest;

TEST_F(Eval, TakesAGameThatStartsWithAMinus) {
  EXPECT_EQ(run("for game in -1 -1/2* -v '-{1|0}' -_2 -up; do konane eval $game; done"),
            "-1\n-1/2*\n^\n{0|-1}\nMiny(2)\nv\n");
}

TEST_F(Eval, AnswersComparisonsWithStatusZero) {
  EXPECT_EQ(run("konane eval '^* <> 0' && konane eval '^ < 0'"), "true\nfalse\n");
}

TEST_F(Eval, ShowsACaretUnderTheFault) {
  EXPECT_EQ(run("konane eval '{↑, 1/3 | 0}'"),
            "! error: line 1, column 5: '1/3' is not a short game: its denominator is not a power of 2\n"
            "  {↑, 1/3 | 0}\n      ^\nexit 2");
}

TEST_F(Eval, GivesPropertiesExactly) {
  EXPECT_EQ(
      run("konane eval '{3|{1|-2}}' --json"),
      R"({"game":"{3||1|-2}","outcome":"L","birthday":"4","left_stop":"3","right_stop":"1","mean":"5/4",)"
      R"("temperature":"7/4"})"
      "\n");
}

TEST_F(Eval, ExplainsEachStep) {
  EXPECT_EQ(run("konane eval '{-1,^|*}' --steps"),
            "G = {-1,^|*}\n  remove Left's option -1: it is dominated, since ^ >= -1\n  G = ^[2]\n^[2]\n");
  EXPECT_TRUE(contains(run("konane eval '{^|^}' --steps"), "bypass Left's option ^: it is reversible"));
}

TEST_F(Eval, KnowsFibonacciNim) {
  EXPECT_EQ(run("konane eval 'FibNim(17) + *7'; konane eval 'FibNim(4, 1)'; konane eval 'FibNim(10946)'"),
            "0\n*\n0\n");
  EXPECT_TRUE(contains(run("konane fibnim 305 --json"), R"("winning_moves":["1","4","17","72"])"));
  EXPECT_TRUE(contains(run("konane fibnim 12"),
                       "tail            4 loses: the opponent may then take the next term, 8\n"));
  EXPECT_EQ(run("konane fibnim 5 --last 0"), "! error: the last move took at least 1 token\nexit 2");
}

TEST_F(Eval, TakesDeepAndLargeGames) {
  std::string deep = std::string(1000, '{') + "1";
  for (int level = 0; level < 1000; ++level) deep += "|0}";
  shell.write("deep.txt", deep);
  EXPECT_TRUE(contains(run("konane eval - --info <deep.txt"), "1001\n"));
  EXPECT_EQ(run("konane eval '*1000000'"), "*1000000\n");
}

TEST_F(Eval, RefusesWhatIsPastALimit) {
  shell.write("nested.txt", std::string(100'000, '{'));
  std::string doubling = "konane eval G40 --define G0=0";
  for (int level = 1; level <= 40; ++level) {
    doubling += fmt::format(" --define 'G{0}={{{0}00+G{1}|-{0}00+G{1}}}'", level, level - 1);
  }
  for (const auto& [command, message] : Cases {
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)  // neither can throw from so deep
         {"konane eval - <nested.txt", "nested more than 10000 deep"},
#endif

             {"konane eval '*1000000' --notation braces", "would print as more than"},
             {"konane eval '{*1000000|1/2,^}+{1|0}'", "--max-steps"}, {"konane compile -e '*900'", "stones"},
             {"konane compile -e 1000000000000", "stones"}, {doubling, "--max-"},
       }) {
    const Outcome outcome = shell.run(command);
    EXPECT_EQ(outcome.status, 3) << command;
    EXPECT_TRUE(contains(outcome.err, message));
  }
}

TEST_F(Eval, ReportsBadUsageInOneMessage) {
  for (const char* words :
       {"", "evl 1", "eval", "eval 1 2", "eval 1 --notation roman", "eval 1 --timeout soon", "compile",
        "solve missing.txt", "solve .", "render -b xo. -o a.jpg"}) {
    const Outcome outcome = shell.run(std::string("konane ") + words);
    EXPECT_EQ(outcome.status, 2) << words;
    EXPECT_TRUE(outcome.err.starts_with("error: ") && std::ranges::count(outcome.err, '\n') == 1)
        << outcome.err;
  }
}

TEST_F(Eval, EveryCommandHasHelpWithExamples) {
  EXPECT_TRUE(run("konane --version").starts_with("konane 1."));
  for (const std::string command : {"compile", "solve", "verify", "analyse", "render", "eval", "gadget",
                                    "atlas build", "atlas list", "search", "fibnim", "generate"}) {
    EXPECT_TRUE(
        contains(run("konane " + command + " --help | sed 's/^ *//'"), "Examples:\nkonane " + command));
  }
}

}  // namespace
}  // namespace konane
