#include "tests/support/command_test.hpp"

namespace konane {
namespace {

using Positions = CommandTest;

TEST_F(Positions, AreReadInCgsuitesSpellingToo) {
  for (const auto& [written, value] :
       Cases{{R"(game.grid.Domineering("..|..").CanonicalForm)", "+-1"},
             {R"(game.strip.ToadsAndFrogs("t.f").CanonicalForm.Birthday)", "1"},
             {"{3|1}.Mean + Temperature({3|1})", "3"},
             {"{3||1|-2}.Cool(1).LeftStop - RightStop({3|1})", "1"},
             {"G.Cool(1/2)", "{5/2|3/2}"},
             {"G.Heat(1).Temperature", "2"},
             {"-G.Mean", "-2"},
             {"Nim(3, 5) + Nim(6)", "0"}})
    EXPECT_EQ(run("konane eval --define 'G={3|1}' -- '" + written + "' 2>/dev/null"), value + "\n")
        << written;
  EXPECT_TRUE(contains(run("konane eval '{3|1}.Meen'"), "column 7: "));
  EXPECT_TRUE(contains(run("konane eval 'NortonMultiply(1, *)'"), "exit 2"));
}

TEST_F(Positions, GiveWayToADefinitionOfTheirName) {
  shell.write("a.yaml", "define: {Nim: '*', Mean: '1'}\nclaim: Nim + Mean == 1*\n");
  EXPECT_EQ(run("konane verify a.yaml --quiet"), "");
}

TEST_F(Positions, StopAtTheLimits) {
  EXPECT_TRUE(contains(run("konane eval 'Domineering(8, 8)' --timeout 200ms"),
                       "the time limit of 0.2 s was reached"));
  EXPECT_TRUE(contains(run("konane eval 'Domineering(8, 8)' --max-memory 30M"), "exit 3"));
}

TEST_F(Positions, AreDrawnInEveryFormatBesideTheirBoards) {
  for (const std::string position :
       {"Domineering(2, 3)", R"(Clobber("xo|ox"))", R"(Amazons("x.#|..o"))", R"(ToadsAndFrogs("t.f"))",
        R"*(Hackenbush("l(r;e)"))*", "Nim(2, 30) + Nim(29)"}) {
    shell.write("position", position);
    EXPECT_EQ(run(R"sh(rm -f a.*
                     konane compile --strategy compact --view equation -o a.svg -o a.png -o a.pdf -o a.tex -o a.yaml -e "$(cat position)" >/dev/null &&
                     konane render a.yaml --view equation --position "$(cat position)" -o b.svg >/dev/null && cmp a.svg b.svg && ls a.* | wc -l)sh"),
              "5\n")
        << position;
  }
  EXPECT_EQ(run("konane eval 'Domineering(2, 2)' --view position -o a.svg; konane eval 'Domineering(2, 3)' "
                "--view position -o b.svg; cmp -s a.svg b.svg"),
            "+-1\n{2|-1/2}\nexit 1");
}

TEST_F(Positions, AreNeverDrawnAsEqualToWhatTheyAreNot) {
  EXPECT_TRUE(contains(run("konane render -b .xo. --view equation --position 'Nim(2)' -o a.svg"),
                       "the position is worth ∗2, and not ∗"));
  EXPECT_TRUE(contains(run("konane compile -e 'Nim(2) + 1' --view equation -o a.svg"),
                       "this view draws a position of a ruleset, or a sum of them"));
  EXPECT_EQ(shell.listing(), "");
}

TEST_F(Positions, APrunedBoardKeepsTheAnnotationsThatAreTrue) {
  shell.run("konane compile -e 'Domineering(4, 4)' --strategy compact -o a.yaml");
  EXPECT_EQ(run("grep -c 'parent: 0' a.yaml"), "4\n");
  EXPECT_EQ(run(R"(board=$(yaml_to_json <a.yaml | jq -r .board)
                   yaml_to_json <a.yaml | jq -r '.annotations.subgames[] | select(.parent == 0) | .game + " " + .exchange' | while read -r game moves; do
                     konane verify -b "$board" --play "$moves" --equals="$game" --quiet; done; konane render a.yaml --annotate -o a.svg >/dev/null)"),
            "");
}

TEST_F(Positions, AThermographsWallsAreData) {
  EXPECT_EQ(run("konane eval '{3||1|-2}' --info --json | jq -c '.thermograph | map_values(map([.temperature, "
                ".value]))'"),
            R"({"left":[["0","3"],["7/4","5/4"]],"right":[["0","1"],["3/2","1"],["7/4","5/4"]]})"
            "\n");
  EXPECT_EQ(run("diff <(konane solve -b .xo.o. --info | tail -n +2) <(konane eval '^*' --info | tail -n +2)"),
            "");
}

}  // namespace
}  // namespace konane
