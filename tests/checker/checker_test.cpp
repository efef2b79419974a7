#include <regex>
#include <set>

#include "tests/support/command_test.hpp"
#include "tests/support/proofs.hpp"

namespace konane {
namespace {

struct Fault {
  std::string proof;  // The lines after the first are separated by semicolons.
  int status;
  std::string reason;
};

std::vector<Fault> faults() {
  const std::string star = "board .xo.;game s = 0 | 0;claim board >= s;prover L;";
  const std::string games = "game s = 0 | 0;claim s >= s;prover L;";
  // Each player has one jump, and both land on 3,0.
  const std::string near = "board xxo.xoo;claim board >= 0;prover L;";
  return {
      {"", 2, "there is no claim"},
      {"claim 0 == 1.5", 2, "a number is expected"},
      {"claim 0 < 9000000000000000000", 2, "a number is too large"},
      {"game G = |", 2, "a game is NAME = ... | ..."},
      {"game g = 0 0", 2, "a game has one bar"},
      {"game g = |;game g = 0 |", 2, "a game is defined twice"},
      {"game g = g |", 2, "a game is used before it is defined"},
      {"board xo|x", 2, "the board is not a rectangle"},
      {"board xq", 2, "a cell is not x, o, . or #"},
      {"prover L", 2, "the statement is a board, games, and then a claim"},
      {"board xo;claim 0 == 0", 2, "the claim is about the board exactly if there is one"},
      {"claim 0 ~ 0", 2, "the relation is unknown"},
      {"claim 0 == 0 1", 2, "a line of the statement goes on too long"},
      {"claim 0 == 0;second", 2, "a step comes before any 'prover' line"},
      {"claim 0 == 0;prover X", 2, "the prover is L or R"},
      {"claim 0 == 0;prover L;second", 1, "the steps do not establish the claim"},
      {games + "trust", 2, "the kind of step is unknown"},
      {star + "forget 0 0", 2, "a step goes on too long"},
      {games + "order s 0 s a0", 2, "an order is A B C : REPLIES"},
      {games + "order s 0 s : c0", 1, "a move of the opponent in the games has no reply"},
      {games + "order s 0 s : c0 a0 a0", 1,
       "there are more replies than the opponent has moves in the games"},
      {games + "order s 0 s : c1 a0", 1, "there is no such jump, option or lemma"},
      {"claim 0 >= 1;prover L;second", 1, "a comparison of games has not been proved"},
      {star + "play 2 s :", 2, "lemmas are numbered 1, 2, 3, ..."},
      {star + "play 1 s 1,0 :", 2, "a jump is written as in 3,4E"},
      {star + "play 1 s 1,0W :", 1, "a jump is not legal"},
      {star + "play 1 s 1,0E 2,0W : t0>0", 1, "a move of the opponent has no answer"},
      {star + "play 1 s 1,0E 2,0W : t0>0 0x1>0 t0>0", 1,
       "there are more answers than the opponent has moves"},
      {star + "play 1 s 1,0E 2,0W : t0>0 1x1>0", 1, "the prover moves a stone of the opponent"},
      {star + "play 1 s 1,0E 2,0W : t0>0 0x0>0", 1, "a move has no jump"},
      {star + "play 1 s 1,0E 2,0W : t0>0 0x2>0", 1, "a stone cannot jump so far"},
      {star + "second 0", 1, "a lemma is used where other jumps are live"},
      {star + "play 1 0 1,0E :;forget 1;second 1", 1, "a lemma is used after it was forgotten"},
      {star + "play 1 0 1,0E :;move 1,0E 1;sum 2 0 1 0", 1,
       "a lemma is used where the cells that it looks at are different"},
      {near + "play 1 0 1,0E :;play 2 -1 5,0W : t0>0;sum 3 -1 1 2", 1,
       "the second part of a sum changes a cell that the first looks at"},
      {near + "play 1 0 1,0E :;play 2 -1 5,0W : t0>0;sum 3 -1 2 1", 1,
       "the first part of a sum changes a cell that the second looks at"},
      {star + "move 1,0E 2", 1, "a move goes too far"},
      {"board xo;edge-free;claim board >= 0;prover L;second 0", 1, "a stone could jump over the edge"},
      {star + "undo", 1, "there is no move to undo"},
      {star + "move 1,0E 1;second 0", 1, "a conclusion is drawn while a move is not undone"},
  };
}

using Checker = CommandTest;

TEST_F(Checker, NamesTheFirstBadStep) {
  for (auto [proof, status, reason] : faults()) {
    std::ranges::replace(proof, ';', '\n');
    const CheckerReport report = checked("konane-proof 1\n" + proof);
    EXPECT_EQ(report.status, status) << proof;
    EXPECT_TRUE(contains(report.text, ": " + reason + "\n")) << proof;
  }
  EXPECT_EQ(checked("konane-proof 2\n").text, "unreadable: line 1: this is not a proof of format 1\n");
}

// Each check has a reason of its own, and the test above expects every reason. So no check can be deleted.
TEST_F(Checker, HasNoCheckWithoutATest) {
  std::multiset<std::string> expected{"this is not a proof of format 1"};
  for (const Fault& fault : faults()) expected.insert(fault.reason);
  const std::string source = readSourceFile("compiler/checker/konane-check.cpp");
  const std::regex check(R"re([ {] (?:require|expect)\([^;]*?\s"([a-z][^";]{12,})"\);)re");
  std::multiset<std::string> found;
  for (std::sregex_iterator next(source.begin(), source.end(), check), end; next != end; ++next)
    found.insert((*next)[1]);
  EXPECT_EQ(found, expected);
  EXPECT_EQ(run("grep -cE '[ {] (require|expect)\\(' $SOURCE/compiler/checker/konane-check.cpp"),
            fmt::format("{}\n", found.size()));
}

TEST_F(Checker, MissesAFaultIfAnyOneCheckIsSwitchedOff) {
  ASSERT_EQ(run(R"sh(sed 's/if (!holds) throw/if (!holds \&\& reason != std::string(getenv("OFF"))) throw/' \
      $SOURCE/compiler/checker/konane-check.cpp >mutant.cpp && g++ mutant.cpp -o mutant)sh"),
            "");
  for (auto [proof, status, reason] : faults()) {
    std::ranges::replace(proof, ';', '\n');
    shell.write("a.proof", "konane-proof 1\n" + proof);
    shell.write("reason", reason);
    EXPECT_TRUE(contains(run("OFF= ./mutant a.proof"), reason));
    EXPECT_FALSE(contains(run("OFF=$(cat reason) timeout 5 ./mutant a.proof"), reason));
  }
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
