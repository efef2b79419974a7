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

TEST_F(Checker, EchoesNothingThatCouldMislead) {
  for (const std::string name : {"{5|-5}", "g\x1b[2K\r5", "g\b5", "g\xe2\x80\xae", "~", "5", "board"}) {
    EXPECT_EQ(checked("konane-proof 1\ngame " + name + " = |\n").text,
              "unreadable: line 2: a name is a small letter, then letters, digits or _, and is not board\n");
  }
  EXPECT_TRUE(contains(run("konane-check \"$(printf 'a\\033[2K')\""), "cannot read a?[2K\n"));
}

TEST_F(Checker, CompilesAloneAndAcceptsTheStoredProofs) {
  EXPECT_EQ(
      run("cp $SOURCE/compiler/checker/konane-check.cpp . && g++ konane-check.cpp -o alone && "
          "for proof in $SOURCE/tests/stored/proof-1/*; do ./alone $proof | tail -n 2 | xargs; done"),
      "claim board <| 0 proved\nclaim board == g1 proved\nclaim board == g5 proved\nclaim g2 > 0 proved\n");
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
