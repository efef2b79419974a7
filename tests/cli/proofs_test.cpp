#include "tests/support/command_test.hpp"

namespace konane {
namespace {

using Proofs = CommandTest;
using Comparisons = CommandTest;
using Ranges = CommandTest;
using Explain = CommandTest;

TEST_F(Proofs, AreWrittenForAnyStrategyAndOpenWithTheBoard) {
  for (const char* strategy : {"carvalho-santos", "compact", "crossbar"}) {
    EXPECT_EQ(
        run(fmt::format("konane compile -e '*' --strategy {} -o up.proof -o up.txt --json | jq -r .witness; "
                        "konane-check up.proof | tail -n 1; "
                        "diff <(sed -n 's/^board //p' up.proof | tr '|' '\\n') up.txt",
                        strategy)),
        "both\nproved\n");
  }
}

TEST_F(Proofs, AreWrittenForEachClaimTrueOrFalse) {
  shell.write("claims.yaml",
              "games:\n- {name: a, game: '*'}\n- {name: a, claim: ^ > *}\n- {name: b/c, board: .xo., claim: "
              "board <> 0}\n");
  EXPECT_EQ(run("konane verify claims.yaml --proofs p --json 2>/dev/null | jq -r '[.verdict, .witness, "
                ".proof] | join(\" \")'; "
                "for proof in p/*; do konane-check $proof | tail -n 2 | xargs; done"),
            "equal both p/a.proof\nfails checker p/a-2.proof\nholds both p/b-c.proof\n"
            "claim up <| star proved\nclaim board == star proved\nclaim board <> 0 proved\n");
}

TEST_F(Proofs, StateTheGameAsItWasWritten) {
  EXPECT_EQ(run("konane compile -e '^ + *' -o a.proof | grep -E '^  (game|written)'; konane-check a.proof | "
                "tail -n 3"),
            "  game      ^*\n  written   ^ + *\ngame g1 = up + star\nclaim board == g1\nproved\n");
  shell.write("a.yaml", "define:\n  G: {0,*,-1|0}\ngame: G\nboard: .xo.o.\n");
  EXPECT_EQ(run("konane verify a.yaml -o a.proof | head -n 1; konane-check a.proof | tail -n 3"),
            "equal      a.yaml: a: ^*, written as G (by the solver, and by a checked proof)\n"
            "game G = 0 star -1 | 0\nclaim board == G\nproved\n");
}

TEST_F(Proofs, SayWhichPartsTheyDoNotCover) {
  const std::string verify = "konane verify --claim 'Cool({3|1},1) + * == 2' ";
  EXPECT_EQ(run(verify + "| head -n 1"),
            "holds      claim: 2 == 2, written as Cool({3|1},1) + * == 2 (by a checked proof; the value of "
            "Cool({3|1},1) is konane's word)\n");
  EXPECT_EQ(run(verify + "--json 2>/dev/null | jq -c '[.written, .unchecked]'"),
            "[\"Cool({3|1},1) + * == 2\",[\"Cool({3|1},1)\"]]\n");
  EXPECT_TRUE(contains(run("konane compile -e 'Nim(1,2)' -o a.proof"),
                       "accepted a proof; the value of Nim(1,2) is konane's word\n"));
}

TEST_F(Proofs, SayWhenTheyDoNotCoverTheEdgeAndAreNotWrittenIfOnlyThatFails) {
  EXPECT_TRUE(contains(run("konane verify -b '.xo.|.oo.' --equals '*' --edge-free -o a.proof"),
                       "a checked proof; that the board is edge-free is the solver's word)"));
  for (const std::string claim : {"-b xo. --equals 1 --edge-free", "-b .xxo. --equals 1 --checkerboard"}) {
    const std::string report = run("konane verify -o b.proof " + claim);
    EXPECT_TRUE(contains(report, "b.proof is not written, since a proof cannot show why this claim fails"));
    EXPECT_FALSE(contains(report, "checked proof"));
  }
  EXPECT_EQ(shell.listing(), "a.proof");
}

TEST_F(Proofs, NameTheValuesOfARange) {
  shell.write("a.yaml", "for: {n: 2..2}\nclaim: '{n|0} > -1'\n");
  EXPECT_TRUE(contains(run("konane verify a.yaml -o a.proof; cat a.proof"),
                       "# g1 was written as {n|0}, with n = 2\n"));
}

TEST_F(Proofs, ConfirmAGuessWhereTheSolverIsSlow) {
  ASSERT_EQ(shell.run("konane compile -e '{2|+-1||-2}' --strategy checkerboard --no-verify -o a.txt").status,
            0);
  EXPECT_EQ(run("konane solve a.txt --json | jq -c '[.value, .witness]'; konane solve a.txt --outcome"),
            "[\"{2|+-1||-2}\",\"checker\"]\nN\n");
  EXPECT_TRUE(contains(run("konane explain a.txt"), "refuted by 53,39-59,39, leaving at most -16\n"));
}

TEST_F(Proofs, AreNotWrittenWithoutAClaimOrWithoutAVerdict) {
  writeOpening();
  EXPECT_TRUE(contains(run("konane compile -e 1 --no-verify -o a.proof"), "since --no-verify was given"));
  EXPECT_TRUE(contains(run("konane render -b .xo. -o a.proof"), "since nothing is claimed"));
  EXPECT_TRUE(contains(run("konane verify -b .xo. --equals 0 -o a.txt"), ".proof"));
  EXPECT_TRUE(contains(run("konane verify opening.txt --equals 0 -o a.proof --timeout 0.3"), "exit 3"));
  EXPECT_EQ(shell.listing(), "opening.txt");
}

TEST_F(Comparisons, OfABoardAgreeWithThoseOfItsValue) {
  for (const char* sign : {"==", "!=", "<", "<=", ">", ">=", "<>", "<|", "|>"}) {
    for (const char* other : {"0", "*", "1", "-1"}) {
      const auto status = [&](const std::string& flags) {
        return shell.run("konane verify " + flags).status;
      };
      const int expected = run(fmt::format("konane eval '* {} {}'", sign, other)).starts_with("true") ? 0 : 1;
      EXPECT_EQ(status(fmt::format("-b .xo. --claim 'board {} {}'", sign, other)), expected) << sign << other;
      EXPECT_EQ(status(fmt::format("-b .xo. --claim=' {1} {0} board'", sign, other)),
                status(fmt::format("--claim=' {1} {0} *'", sign, other)))
          << other << sign;
    }
  }
}

TEST_F(Comparisons, AreRefusedIfTheyCouldBeMisread) {
  for (const auto& [flags, cause] : Cases{{"-b .xo. --claim 'board + 1 > 0'", "must stand alone"},
                                          {"-b .xo. --claim 'board == board'", "must stand alone"},
                                          {"-b .xo. --claim '1 > 0'", "does not mention 'board'"},
                                          {"--claim 'board > 0'", "no board is given"},
                                          {"--claim '1 > 0' --pad 1", "none is given"},
                                          {"--claim '^'", "a claim is a comparison"},
                                          {"-b .xo. --claim 'board > 0' --equals 0", "--equals"}}) {
    const Outcome outcome = shell.run("konane verify " + flags);
    EXPECT_EQ(outcome.status, 2) << flags;
    EXPECT_TRUE(contains(outcome.err, cause));
  }
}

TEST_F(Comparisons, NeedNoQuotesInASpec) {
  shell.write("a.yaml", "games:\n  - claim: {1|0} <> *\n  - claim: *2 != *  # Nimbers differ.\n");
  EXPECT_EQ(run("konane verify a.yaml --json 2>/dev/null | jq -r '.verdict + \" \" + .claimed'"),
            "fails {1|0} <> *\nholds *2 != *\n");
}

TEST_F(Comparisons, StayComparisonsInAFrozenSpec) {
  shell.write("a.yaml", "board: .xo.\nclaim: 1 > board\n");
  EXPECT_EQ(run("konane compile a.yaml -o b.yaml >/dev/null; konane verify b.yaml"),
            "holds      b.yaml: a: board < 1\n1 claim: 1 hold, 0 fail, 0 undecided\n");
}

TEST_F(Ranges, MakeOneClaimForEachValue) {
  shell.write("a.yaml", "for: {n: 1 … 2, k: n..n+1}\nclaim: '*n + 2k > 3'\n");
  EXPECT_EQ(
      run("konane verify a.yaml --json 2>/dev/null | jq -r '[.name, .claimed, .verdict] | join(\" \")'"),
      "a-n1-k1 2* > 3 fails\na-n1-k2 4* > 3 holds\na-n2-k2 4+*2 > 3 holds\na-n2-k3 6+*2 > 3 holds\n");
  EXPECT_EQ(run("konane verify --quiet a.yaml"),
            "fails      a.yaml: a-n1-k1: a checked proof shows that 2* <| 3; the claim was written as *n + "
            "2k > 3\n4 claims: 3 hold, 1 fail, 0 "
            "undecided\nexit 1");
  EXPECT_EQ(run("konane verify --quiet $SOURCE/specs/lemma-{6,9}.yaml"), "");
}

TEST_F(Ranges, AreRefusedIfTheyCouldBeMisread) {
  for (const auto& [spec, cause] : Cases{{"for: {n: 1..3}\ngame: 2*n", "2:8: '*' is a nimber"},
                                         {"for: {n: 3..1}\ngame: n", "the range is empty"},
                                         {"for: {n: 3}\ngame: n", "is not a range"},
                                         {"for: {n: 1..3}\ngame: down", "does not use it"},
                                         {"for: {v: 1..3}\ngame: v", "cannot have a range"},
                                         {"for: {n: 1..99999999}\ngame: n", "more than 10000 values"}}) {
    shell.write("a.yaml", spec);
    EXPECT_TRUE(contains(run("konane verify a.yaml"), cause));
  }
}

TEST_F(Explain, TellsEachKindOfStory) {
  const std::string told = run("konane explain $SOURCE/specs/example.yaml | tr -s ' '");
  EXPECT_TRUE(contains(told, " Left 15,31-31,31 reaches ^* by 31,32-31,18 30,18-36,18\n"));
  EXPECT_TRUE(
      contains(told, " Left 15,31-19,31 ... 29,31 refuted by 20,31-18,31 ... 29,32-29,30, leaving -2\n"));
  EXPECT_TRUE(contains(run("konane explain -b 'xo.o.#|......|......|......|.xo..x'"),
                       "  Left   0,4-4,4  leaves *, no better than the option 1\n"));
  EXPECT_EQ(run("konane explain -e '{5|-3}' --play 6,2-8,2 --json | jq -r .value"), "5\n");
}

TEST_F(Explain, GivesExchangesThatLeadWhereItSays) {
  EXPECT_EQ(run(R"sh(konane compile $SOURCE/specs/example.yaml -o board.txt &>/dev/null
      konane explain board.txt --json >told.json
      diff <(jq -r '.moves[].leaves' told.json) <(jq -r '.moves[] | [.move] + .exchange | join(" ")' told.json |
        while read -r line; do konane solve board.txt --play "$line"; done)
      jq -r '[.moves[] | select(.story == "reaches") | .player + .option] | unique | join(" ")' told.json)sh"),
            "L+-1 L0 L^* R-1 R{*|-1}\n");
}

TEST_F(Explain, FollowsAFailedVerify) {
  EXPECT_TRUE(contains(run("konane verify -b .xo. --equals 0"),
                       "!   Left   1,0-3,0  too good for the claim: leaves 0\n"));
}

}  // namespace
}  // namespace konane
