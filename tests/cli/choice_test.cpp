#include "tests/support/command_test.hpp"

namespace konane {
namespace {

using ChoiceOfBoard = CommandTest;

TEST_F(ChoiceOfBoard, TheReportSaysWhyItIsNotThePapers) {
  EXPECT_TRUE(contains(run("konane compile -e '*12' --annotate -o a.tex"),
                       "  strategy  crossbar: the paper's board would take about 10,000,000 stones or more\n"
                       "  bounds    lo = -1, hi = 1, swing = 2\n"
                       "  verified  the checker accepted a proof\n"));
  EXPECT_EQ(
      run("konane compile -e '{1000|{0|-1000}}+*2' --json | jq -c '[.strategy, .verified, .edge_free]'"),
      "[\"compact\",true,true]\n");
}

TEST_F(ChoiceOfBoard, ASumOfACrossbarAndASmallBoardIsProved) {
  EXPECT_EQ(run("konane compile -e '*24' --json | jq -c '[.method[:19], .witness]'"),
            "[\"a sum of *8 and *16\",\"checker\"]\n");
}

TEST_F(ChoiceOfBoard, HotTermsBesideACrossbarAreProvedOneByOne) {
  EXPECT_EQ(run("konane compile -e '*3+{300|114}+{157|{-135|-454}}+Tiny(42)' -o a.proof --json | jq '.stones "
                "<= 5327'"),
            "true\n");
}

TEST_F(ChoiceOfBoard, ALimitThatIsNotReachedChangesNothing) {
  for (const std::string game :
       {"'*12'", "'{2|+-1||-2}' --checkerboard", "'{0,*|{*,*2|-1}}' --strategy compact"}) {
    const std::string compile = "konane compile --json -e " + game;
    EXPECT_EQ(run(compile + " --timeout 1000 --max-memory 3G --max-stones 2500 --threads 1"), run(compile))
        << game;
  }
}

TEST_F(ChoiceOfBoard, ALimitOnStonesPassesOverOnlyTheBoardsThatAreTooLarge) {
  const std::string compile = "konane compile --strategy compact -e '{1,1*|^||-1,+-1|-2}' --json";
  EXPECT_EQ(run(compile + " --max-stones 40"), run(compile));
  EXPECT_TRUE(contains(run(compile + " --max-stones 10"), "and the limit is 10 stones"));
}

TEST_F(ChoiceOfBoard, AskingForAProofOrForNoVerificationGivesTheSameBoard) {
  for (const std::string game : {"'*11'", "'{60|{0|-60}}+*4'"}) {
    const std::string compile = "konane compile -e " + game;
    EXPECT_EQ(run(fmt::format("({0} -o a.txt; {0} -o b.txt -o b.proof; {0} -o c.txt --no-verify) >/dev/null;"
                              "cmp a.txt b.txt; cmp a.txt c.txt; konane-check b.proof | tail -n 1",
                              compile)),
              "proved\n");
  }
}

TEST_F(ChoiceOfBoard, TheConstructionOnTheCheckerboardCanBeNamedForAnyGame) {
  shell.write("games", "*\n0\n-3\n1/2\n");
  EXPECT_EQ(run("konane compile --batch games --strategy checkerboard --json |"
                "jq -c '[.value, .strategy, .checkerboard, .verified]'"),
            "[\"*\",\"checkerboard\",true,true]\n[\"0\",\"checkerboard\",true,true]\n"
            "[\"-3\",\"checkerboard\",true,true]\n[\"1/2\",\"checkerboard\",true,true]\n");
  EXPECT_TRUE(contains(run("konane compile -e '*16' --checkerboard"),
                       "no small checkerboard of this value is known, and the board would take more than"));
  const std::string large = "konane compile -e '*6' --strategy checkerboard ";
  EXPECT_TRUE(contains(run(large + "--max-stones 30000"), "the limit is 30,000 stones"));
}

TEST_F(ChoiceOfBoard, EffortBelongsToCompact) {
  EXPECT_EQ(run("konane compile -e '*2' --effort 5 --json | jq -c '[.strategy, .stones]'"),
            "[\"compact\",4]\n");
  EXPECT_EQ(run("konane compile -e '*2' --effort 1 --strategy crossbar"),
            "! error: the crossbar strategy does not search, so it takes no effort; use compact\nexit 2");
  EXPECT_TRUE(contains(run("konane compile -e '*2' --effort 1000000"), "the effort had no effect"));
  EXPECT_TRUE(contains(run("konane compile -e '*2' --effort -1"), "from 0 to"));
  shell.write("mixed.yaml", "effort: 2\ngames:\n- game: '*2'\n- {game: '*2', strategy: crossbar}\n");
  EXPECT_EQ(run("konane compile mixed.yaml --json | jq -r .strategy"), "compact\ncrossbar\n");
  EXPECT_TRUE(contains(run("konane compile mixed.yaml --strategy crossbar"), "'effort' has no effect"));
  shell.write("idle.yaml", "effort: 2\ngame: '*2'\nstrategy: crossbar\n");
  EXPECT_TRUE(contains(run("konane compile idle.yaml"), "idle.yaml:1: 'effort' has no effect"));
}

using SlowChoiceOfBoard = ChoiceOfBoard;

TEST_F(SlowChoiceOfBoard, EffortFindsACheckerboardThatCannotBeAssembled) {
  ASSERT_EQ(shell.run("konane atlas build -o start.tsv --stones 4 --side 4 --rounds 0").status, 0);
  const std::string compile =
      "konane compile -e '{1|*,+-1}' --checkerboard --edge-free --atlas start.tsv -o a.txt";
  EXPECT_TRUE(contains(run(compile + " --timeout 1200"), "the construction on the checkerboard"));
  EXPECT_TRUE(contains(run(compile + " --effort 3"), "found by the guided search"));
}

}  // namespace
}  // namespace konane
