// These need the checker in Lean, so tests/lean/run runs them, and ctest does not.
#include "compiler/game/families.hpp"
#include "tests/checker/damage.hpp"
#include "tests/checker/faults.hpp"

namespace konane {
namespace {

class LeanChecker : public WithDamage {
 protected:
  /// Gives the oracle's word on each proof.
  std::vector<std::string> asked(const std::vector<std::string>& proofs, const std::string& question = "") {
    std::string input;
    for (std::string proof : proofs) {
      std::ranges::replace(proof, '\n', ';');
      input += proof + "\n";
    }
    shell.write("proofs", input);
    std::vector<std::string> answers;
    for (const auto& words : wordsOf(shell.run("konane-lean-oracle " + question + " <proofs").out))
      answers.push_back(join(words, " "));
    return answers;
  }

  /// Both checkers must give the same status, and refuse at the same line. This counts the proofs of each
  /// status.
  std::array<int, 3> expectAgreement(const std::vector<std::string>& proofs) {
    const std::vector<std::string> answers = asked(proofs);
    std::array<int, 3> counts{};
    for (std::size_t index = 0; index < proofs.size() && !HasFailure(); ++index) {
      const CheckerReport report = checked(proofs[index]);
      const int line =
          report.status == 0 ? 0 : std::stoi(report.text.substr(report.text.rfind(": line ") + 7));
      EXPECT_EQ(answers.at(index), fmt::format("{} {}", report.status, line)) << proofs[index] << report.text;
      ++counts.at(report.status);
    }
    return counts;
  }

  Shell shell;
};

TEST_F(LeanChecker, RefusesEachFaultyProof) {
  std::vector<std::string> proofs;
  for (const Fault& fault : faults()) {
    EXPECT_EQ(shell.run("konane-check-lean $SOURCE/" + fault.name).status, fault.status) << fault.name;
    proofs.push_back(fault.proof);
  }
  EXPECT_EQ(expectAgreement(proofs)[0], 0);
}

TEST_F(LeanChecker, AcceptsEveryStoredProof) {
  const Outcome outcome = shell.run(
      "for proof in $(find $SOURCE/tests/stored -name '*.proof'); do konane-check-lean $proof | tail -n 1; "
      "done | sort -u");
  EXPECT_EQ(outcome.out, "proved\n");
}

TEST_F(LeanChecker, PrintsTheStatementAsItReadIt) {
  shell.write("a.proof",
              "\xEF\xBB\xBFkonane-proof 1\r\nboard  .xo. \r\n# A comment.\r\ngame star = 0 | 0\r\nclaim "
              "board >= star\r\n"
              "prover L\r\nplay 1 star 1,0E 2,0W : t0>0 0x1>0\r\nsecond 1");
  EXPECT_EQ(shell.run("konane-check-lean a.proof").out,
            "board .xo.\ngame star = 0 | 0\nclaim board >= star\nproved\n");
  EXPECT_EQ(shell
                .run("for proof in $SOURCE/tests/stored/proof-2/*; do "
                     "diff <(konane-check $proof) <(konane-check-lean $proof); done")
                .out,
            "");
  EXPECT_EQ(shell.run("konane-check-lean missing.proof").status, 2);
}

TEST_F(LeanChecker, AcceptsTheCrossbarsOfDayThree) {
  std::vector<std::string> proofs;
  for (const GameId value : gamesBornBy(store, 3)) {
    const Board board = built(known, value, Strategy::Crossbar).layout.board;
    proofs.push_back(checkedProof(store, {&board, {}, Relation::Equal, value, true}).value().text.take());
  }
  EXPECT_EQ(expectAgreement(proofs)[0], 1474);
}

TEST_F(LeanChecker, AgreesOnAHundredThousandDamagedProofs) {
  std::vector<std::string> proofs;
  while (proofs.size() < 100'000) std::ranges::move(damagedProofs(), std::back_inserter(proofs));
  const auto [proved, wrong, unreadable] = expectAgreement(proofs);
  EXPECT_GT(std::min({proved, wrong, unreadable}), 5000);
  fmt::print("{} are proved, {} wrong and {} unreadable.\n", proved, wrong, unreadable);
  for (const auto& [feature, count] : featuresOf(proofs)) {
    EXPECT_GT(count, 2000) << feature;
    fmt::print("{} have {}\n", count, feature);
  }
}

// The definitions compare whole trees of play, so the boards are small.
TEST_F(LeanChecker, DefinesTruthAsTheNaiveSolverDoes) {
  const GameIds others = gamesBornBy(store, 2);
  std::vector<std::string> statements;
  std::vector<std::string> expected;
  while (statements.size() < 5000) {
    const Board board = randomBoard(random, 3 + random.below(4), 3, 4 + random.below(4), random.below(2));
    const GameId value = solveNaively(store, board);
    Statement statement{&board, {}, anyOf(kRelations), below(2) == 0 ? value : anyOf(others)};
    if (below(4) == 0) {
      const std::array forms{"({}) + ({})", "({}) - ({})", "-({}) + ({})"};
      const std::array small{"1", "*", "-1"};
      const Reading written =
          parseGame(store, {fmt::format(fmt::runtime(anyOf(forms)), text(anyOf(others)), anyOf(small))});
      statement.right = written.game;
      statement.writtenRight = written.written;
    }
    ProofLines lines = wordsOf(checkedProof(store, statement).value().text.take());
    std::string stated;
    for (std::vector<std::string>& words : lines) {
      // The proof of a false claim states its contrary.
      if (words[0] == "claim") words[2] = relationSign(statement.relation);
      stated += join(words, " ") + "\n";
    }
    statements.push_back(stated);
    expected.emplace_back(holds(statement.relation, store.compare(value, statement.right)) ? "true"
                                                                                           : "false");
  }
  EXPECT_EQ(asked(statements, "truth"), expected);
  EXPECT_NEAR(static_cast<double>(std::ranges::count(expected, "true")), 2500, 1000);
}

}  // namespace
}  // namespace konane
