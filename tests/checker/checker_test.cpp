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
  /// Without its check, the proof is accepted, unless this says why no proof could be.
  std::string excuse{};
};

std::vector<Fault> faults() {
  const std::string guardsMemory =
      "without it the checker would read outside a table, so it would have no verdict";
  const std::string zero = "claim 0 >= 0;prover L;";
  const std::string games = "game s = 0 | 0;claim s >= s;prover L;";
  const std::string one = "board xo.;claim board >= 0;prover L;";
  const std::string minusOne = "board ox.;claim board >= 0;prover L;";
  const std::string gWins = "claim g >= 0;prover L;order g 0 0 :;second";
  // Each player has one jump, and both land on 3,0.
  const std::string near = "board xxo.xoo;claim board >= -1;prover L;play 1 0 1,0E :;play 2 -1 5,0W : t0>0;";
  return {
      {"", 2, "there is no claim", "with no claim no order is allowed, so the last check refuses"},
      {"claim 0 >= 0.5;prover L;second", 2, "a number is expected"},
      {"claim 9000000000000000000 <= -9000000000000000000;prover R;second", 2, "a number is too large"},
      {"game {5|-5} = |;claim {5|-5} >= 0;prover L;order {5|-5} 0 0 :;second", 2,
       "a name is a small letter, then letters, digits or _, and is not board"},
      {"game g < |;" + gWins, 2, "a game is NAME = ... | ..."},
      {"game g = | | 0;" + gWins, 2, "a game has one bar"},
      {"game g = |;game g = | 0;" + gWins, 2, "a game is defined twice"},
      {"game g = g |", 2, "a game is used before it is defined", guardsMemory},
      {"board ..|.xo;claim board >= 0;prover L;second 0", 2, "the board is not a rectangle"},
      {"board Ox.;claim board >= 0;prover L;second 0", 2, "a cell is not x, o, . or #"},
      {"also 1 == 2;" + zero + "second", 2, "the statement is a board, games, and then a claim"},
      {"board xo.;claim 0 >= 1;prover L;play 1 1 0,0E : 0x1>0;second 1", 2,
       "the claim is about the board exactly if there is one"},
      {"claim 0 ~ 0", 2, "the relation is unknown", guardsMemory},
      {"claim 0 >= 0 +1;prover L;second", 2, "a line of the statement goes on too long"},
      {"claim 0 == 0;second", 2, "a step comes before any 'prover' line", guardsMemory},
      {"claim 0 <= 0;prover X;second", 2, "the prover is L or R"},
      {"claim 0 == 1;prover R;second", 1, "the steps do not establish the claim"},
      {zero + "trust", 2, "the kind of step is unknown"},
      {zero + "second 0 0", 2, "a step goes on too long"},
      {zero + "order 0 0 0 !;second", 2, "an order is A B C : REPLIES"},
      {games + "order s 0 s : c0", 1, "a move of the opponent in the games has no reply", guardsMemory},
      {zero + "order 0 0 0 : a0;second", 1,
       "there are more replies than the opponent has moves in the games"},
      {games + "order s 0 s : c1 a0", 1, "there is no such jump, option or lemma", guardsMemory},
      {"claim 0 >= 1;prover L;second", 1, "a comparison of games has not been proved"},
      {one + "play 2 0 0,0E :;second 1", 2, "lemmas are numbered 1, 2, 3, ..."},
      {one + "play 1 0 0,0 :", 2, "a jump is written as in 3,4E", guardsMemory},
      {"board x..;claim board >= 0;prover L;play 1 0 0,0E :;second 0", 1, "a jump is not legal"},
      {minusOne + "play 1 0 0,0E :", 1, "a move of the opponent has no answer",
       "an empty answer names no jump, so reading its number refuses"},
      {one + "play 1 0 0,0E : t0>0;second 1", 1, "there are more answers than the opponent has moves"},
      {"board ox.;claim board |> 0;prover L;first 0x1>0", 1, "the prover moves a stone of the opponent"},
      {one + "first 0x0>0", 1, "a move has no jump",
       "a live jump is made at least once, so the count of jumps refuses"},
      {"board xo.;claim board |> 5;prover L;first 0x2>0", 1, "a stone cannot jump so far"},
      {minusOne + "second 0", 1, "a lemma is used where other jumps are live"},
      {"board .;claim board >= 0;prover L;forget 0;second 0", 1, "a lemma is used after it was forgotten"},
      {one + "play 1 0 0,0E :;move 0,0E 1;sum 2 0 1 0;undo;second 2", 1,
       "a lemma is used where the cells that it looks at are different"},
      {near + "sum 3 -1 1 2;second 3", 1, "the second part of a sum changes a cell that the first looks at"},
      {near + "sum 3 -1 2 1;second 3", 1, "the first part of a sum changes a cell that the second looks at"},
      {"board xo...;claim board |> 0;prover L;move 0,0E 2;undo;first 0x2>0", 1, "a move goes too far"},
      {"board ox;edge-free;claim board >= 0;prover L;second 0", 1, "a stone could jump over the edge"},
      {one + "undo", 1, "there is no move to undo", guardsMemory},
      {minusOne + "move 0,0E 1;second 0", 1, "a conclusion is drawn while a move is not undone"},
  };
}

using Checker = CommandTest;

TEST_F(Checker, NamesTheFirstBadStep) {
  for (auto [proof, status, reason, excuse] : faults()) {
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

TEST_F(Checker, AcceptsABadProofIfAnyOneCheckIsSwitchedOff) {
  ASSERT_EQ(run(R"sh(sed 's/if (!holds) throw/if (!holds \&\& reason != std::string(getenv("OFF"))) throw/' \
      $SOURCE/compiler/checker/konane-check.cpp >mutant.cpp && g++ -fwrapv -D_GLIBCXX_ASSERTIONS mutant.cpp -o mutant)sh"),
            "");
  const auto expectAccepted = [&](std::string proof, const std::string& reason) {
    std::ranges::replace(proof, ';', '\n');
    shell.write("a.proof", proof);
    shell.write("reason", reason);
    EXPECT_TRUE(contains(run("OFF= ./mutant a.proof"), reason));
    EXPECT_EQ(run("OFF=$(cat reason) ./mutant a.proof >report && tail -n 1 report"), "proved\n") << reason;
  };
  for (const Fault& fault : faults()) {
    if (fault.excuse.empty()) expectAccepted("konane-proof 1\n" + fault.proof, fault.reason);
  }
  expectAccepted("konane-proof 2;claim 0 >= 0;prover L;second", "this is not a proof of format 1");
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
