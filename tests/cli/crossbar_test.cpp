#include "tests/support/command_test.hpp"

namespace konane {
namespace {

using CrossbarCommands = CommandTest;

TEST_F(CrossbarCommands, ThePapersStrategyNamesItAtALimit) {
  const std::string stones = run("konane compile -e '*12' --strategy crossbar --json | jq -j .stones");
  EXPECT_TRUE(contains(run("konane compile -e '*12' --strategy carvalho-santos 2>&1 | tr -d ,"),
                       "; the strategy crossbar would take " + stones + " stones\n"));
  EXPECT_TRUE(contains(run("konane compile -e '*12' --strategy carvalho-santos"),
                       "would take about 10,000,000 stones or more"));
  EXPECT_TRUE(contains(run("konane compile -e '*4' --max-stones 2000"), "crossbar would take 308 stones"));
  EXPECT_TRUE(contains(run("konane compile -e '*900' --strategy carvalho-santos"),
                       "crossbar would also be far too large\nexit 3"));
  EXPECT_TRUE(
      contains(run("konane compile -e '*4' --strategy crossbar --max-stones 307"), "would take 308 stones"));
  for (const char* huge : {"*900", "{1000000000000|*}", "4611686018427387904"})
    EXPECT_TRUE(contains(run(fmt::format("konane compile -e '{}' --strategy crossbar", huge)), "exit 3"));
}

TEST_F(CrossbarCommands, AProofCoversEveryPadding) {
  EXPECT_EQ(
      run("konane compile -e '*5' --strategy crossbar --edge-free -o a.proof -o a.txt --json | jq -r "
          ".witness;"
          "konane-check a.proof | grep -v '^board\\|^game'; konane verify a.txt --pad 3 --equals '*5' -q"),
      "checker\nedge-free\nclaim board == star5\nproved\n");
}

TEST_F(CrossbarCommands, PathsGoThroughSharedPositionsAndIntoEndings) {
  EXPECT_EQ(run("konane compile -e '*4' --strategy crossbar --annotate -o a.yaml -o a.tex >/dev/null; grep "
                "-c 'version: 4' a.yaml;"
                "konane render a.yaml --annotate -o b.tex >/dev/null; cmp a.tex b.tex"),
            "1\n");
  EXPECT_TRUE(contains(shell.read("a.tex"), "window"));
  for (const char* flags : {"--show-option 'R:*3/L:*2/R:*/L:0' --strip", "--crop 'L:*3/R:*2' --annotate",
                            "--view schematic --relabel 'L:*3/L:*2=two'"})
    EXPECT_EQ(run(fmt::format("konane render a.yaml {} -o b.tex 2>&1 | tail -n 1", flags)),
              "  wrote     b.tex\n");
  EXPECT_TRUE(contains(shell.read("b.tex"), "two"));
  EXPECT_TRUE(contains(run("konane render a.yaml --show-option 'L:*3/R:*2/L:*2' -o b.svg"),
                       "the options there are L:0  L:*  R:0  R:*"));
  EXPECT_TRUE(contains(run("sed -i 's/version: 4/version: 5/' a.yaml; konane verify a.yaml"), "from 1 to 4"));
}

TEST_F(CrossbarCommands, AreExplainedByProvedBounds) {
  const std::string reached =
      R"sh(jq -r '[.moves[] | select(.story == "reaches") | .player + .option] | unique | join(" ")')sh";
  EXPECT_EQ(run("konane explain -e '*4' --strategy crossbar --json >told.json; <told.json " + reached),
            "L* L*2 L*3 L0 R* R*2 R*3 R0\n");
  EXPECT_EQ(run(R"sh(konane compile -e '*4' --strategy crossbar -o board.txt >/dev/null
      jq -r '.moves[] | select(.bound) | [if .player == "L" then "<=" else ">=" end, .leaves, .move, .exchange[]] | join(" ")' told.json |
        while read -r sign bound line; do konane verify board.txt --play "$line" --claim "board $sign $bound" | head -c 6; echo; done | sort -u)sh"),
            "holds \n");
}

}  // namespace
}  // namespace konane
