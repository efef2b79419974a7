#include <regex>
#include <set>

#include "tests/checker/faults.hpp"
#include "tests/support/command_test.hpp"
#include "tests/support/proofs.hpp"

namespace konane {
namespace {

using Checker = CommandTest;

TEST_F(Checker, NamesTheFirstBadStep) {
  for (const Fault& fault : faults()) {
    const CheckerReport report = checked(fault.proof);
    EXPECT_EQ(report.status, fault.status) << fault.name;
    EXPECT_TRUE(contains(report.text, ": " + fault.reason + "\n")) << fault.name;
  }
  EXPECT_EQ(checked("konane-proof 1\nboard ox.\nclaim board >= 0\nprover L\n\nplay 1 0 2,0E : x\n").text,
            "board ox.\nclaim board >= 0\nunreadable: line 6: a number is expected\n");
}

// Each check has a reason of its own, and the test above expects every reason. So no check can be deleted.
TEST_F(Checker, HasNoCheckWithoutATest) {
  std::multiset<std::string> expected;
  for (const Fault& fault : faults()) expected.insert(fault.reason);
  const std::string source = readSourceFile("compiler/checker/konane-check.cpp");
  const std::regex check(R"re([ {)] (?:require|expect)\([^;]*?\s"([a-z][^";]{12,})"\);)re");
  std::multiset<std::string> found;
  for (std::sregex_iterator next(source.begin(), source.end(), check), end; next != end; ++next)
    found.insert((*next)[1]);
  EXPECT_EQ(found, expected);
  EXPECT_EQ(run("grep -cE '[ {)] (require|expect)\\(' $SOURCE/compiler/checker/konane-check.cpp"),
            fmt::format("{}\n", found.size()));
}

TEST_F(Checker, AcceptsABadProofIfAnyOneCheckIsSwitchedOff) {
  ASSERT_EQ(run(R"sh(sed 's/if (!holds) throw/if (!holds \&\& reason != std::string(getenv("OFF"))) throw/' \
      $SOURCE/compiler/checker/konane-check.cpp >mutant.cpp && g++ -fwrapv -D_GLIBCXX_ASSERTIONS mutant.cpp -o mutant)sh"),
            "");
  for (const Fault& fault : faults()) {
    if (fault.isExcused) continue;
    shell.write("a.proof", fault.proof);
    shell.write("reason", fault.reason);
    EXPECT_TRUE(contains(run("OFF= ./mutant a.proof"), fault.reason));
    EXPECT_EQ(run("OFF=$(cat reason) ./mutant a.proof >report && tail -n 1 report"), "proved\n")
        << fault.name;
  }
}

TEST_F(Checker, ReplacesAGameOnlyByOneThatBothPlayersFindEqual) {
  const std::string start = "konane-proof 2\ngame s = 0 | 0\ngame g = s + s\nclaim g == 0\n";
  const std::string left = "prover L\norder s s 0 : b0 a0\n";
  const std::string right = "prover R\norder s s 0 : b0 a0\n";
  const std::string end = "equal g 0\nprover L\nsecond\nprover R\nsecond\n";
  EXPECT_EQ(checked(start + left + right + end).status, 0);
  EXPECT_EQ(checked(start + left + end).status, 1);
  EXPECT_EQ(checked(start + right + end).status, 1);
  for (const auto& [definition, value] :
       Cases{{"3 + 2", "5"}, {"3 - 2", "1"}, {"- 3", "-3"}, {"3 - -2", "5"}}) {
    for (const std::string other : {"5", "1", "-1", "3", "-3"}) {
      EXPECT_EQ(
          checked(fmt::format("konane-proof 2\ngame g = {0}\nclaim g >= {1}\nequal g {1}\nprover L\nsecond",
                              definition, other))
              .status,
          other == value ? 0 : 1)
          << definition << " is not " << other;
    }
  }
}

TEST_F(Checker, TakesTheRestOfARunOnlyFromTheSameCellsAndForNoBetterTarget) {
  // Right may jump once or twice. Left captures him after one jump, and moves in the target after two.
  const auto status = [](const std::string& lemma, const std::string& target, const std::string& answers) {
    return checked(fmt::format("konane-proof 2\nboard ox.x.\nclaim board >= {0}\nprover L\n"
                               "move 0,0E 1\n{1}\nundo\nplay 2 {0} 0,0E : {2}\nsecond 2",
                               target, lemma, answers))
        .status;
  };
  EXPECT_EQ(status("run 1 -1 2,0E : t0>0", "-1", "1x1>0 r1"), 0);
  EXPECT_EQ(status("run 1 -1 2,0E : t0>0", "0", "1x1>0 r1"), 1);
  EXPECT_EQ(status("run 1 -1 2,0E : t0>0", "-1", "r1"), 1);
  EXPECT_EQ(status("run 1 0 2,0W :", "0", "1x1>0 r1"), 1);
  EXPECT_EQ(status("run 1 0 2,0E :", "0", "1x1>0 r1"), 1);
}

TEST_F(Checker, RepeatsAnAnswerOnlyIfItServesForEachOption) {
  const auto status = [](const std::string& options) {
    return checked("konane-proof 2\nboard xo.\ngame g = " + options +
                   " |\nclaim board >= g\nprover L\nplay 1 g 0,0E : 0x1>0 ...\nsecond 1")
        .status;
  };
  EXPECT_EQ(status("-2 -1 0"), 0);
  EXPECT_EQ(status("-2 -1 1"), 1);
  EXPECT_EQ(status("1 0"), 1);
}

TEST_F(Checker, EchoesNothingThatCouldMislead) {
  for (const std::string name : {"{5|-5}", "g\x1b[2K\r5", "g\b5", "g\xe2\x80\xae", "~", "5", "board"}) {
    EXPECT_EQ(checked("konane-proof 1\ngame " + name + " = |\n").text,
              "unreadable: line 2: a name is a letter, then letters, digits or _, and is not board\n");
  }
  EXPECT_TRUE(contains(run("konane-check \"$(printf 'a\\033[2K')\""), "cannot read a?[2K\n"));
}

TEST_F(Checker, CompilesAloneAndAcceptsTheStoredProofs) {
  EXPECT_EQ(
      run("cp $SOURCE/compiler/checker/konane-check.cpp . && g++ konane-check.cpp -o alone && "
          "for proof in $SOURCE/tests/stored/proof-1/*; do ./alone $proof | tail -n 2 | xargs; done"),
      "claim board <| 0 proved\nclaim board == g1 proved\nclaim board == g5 proved\nclaim g2 > 0 proved\n");
  EXPECT_EQ(run("for proof in $SOURCE/tests/stored/proof-2/*; do ./alone $proof | tail -n 2 | xargs; done"),
            "claim board == star4 proved\nclaim g2 > Cold proved\nclaim g6 == g7 proved\n");
}

TEST_F(Checker, ReadsAProofAsEditorsSaveIt) {
  EXPECT_EQ(run("(printf '\\xef\\xbb\\xbf'; sed 's/$/ \\r/; 2i # A comment.' "
                "$SOURCE/tests/stored/proof-1/games.proof; echo) >saved.proof;"
                "konane-check saved.proof | tail -n 1"),
            "proved\n");
  EXPECT_EQ(run("konane-check missing.proof"),
            "! cannot read missing.proof\nusage: konane-check FILE.proof\nexit 2");
}

}  // namespace
}  // namespace konane
