#include "tests/support/command_test.hpp"

namespace konane {
namespace {

class Parts : public CommandTest {
 protected:
  /// Gives the spec's boards, one on each line, or else its first error.
  std::string boardsOf(const std::string& spec) {
    shell.write("s.yaml", spec);
    const Outcome outcome = shell.run(
        "konane render s.yaml --json | jq -r '.board // (.error | \"\\(.line):\\(.column): \\(.message)\")'");
    return outcome.out;
  }
};

TEST_F(Parts, ArePlacedOverRangesAndChanged) {
  for (const auto& [board, rows] :
       Cases{{"o @ 2i+1,0 for i in 0..2", ".o.o.o"},
             {"x@i,j for i in 0..1 for j in 0..i", ".x|xx"},
             {"'# @ 1,0 for i = 1..1'", ".#"},
             {"xo|.. @ 0,0 turned 90", ".x|.o"},
             {"xo|.. turned 270 @ 0,0", "o.|x."},
             {"xo. mirrored swapped @ b1", "..xo"},
             {"xo|.. @ 0,0 flipped", "..|xo"},
             {"['x.x @ 0,0', '.o. @ 0,0']", "xox"},
             {"|\n  # The lane.\n\n  (o.)^2 @ 1,0  # Two stones.\n  x @ 0,0", "xo.o."},
             {"arm 1 swapped @ 1,0", "..oxo."}})
    EXPECT_EQ(boardsOf("board: " + board + "\n"), rows + "\n") << board;
  EXPECT_EQ(run("konane render -b '.^7' --place 'o@i,0 for i in 2..4 step 2' --place 'x...@b1'"),
            ".xo.o..\n");
  EXPECT_EQ(run("konane render -b xoxo --remove 'i,0 for i in 0..3 step 3'"), ".ox.\n");
  EXPECT_EQ(run("konane gadget arm 1 swapped turned 90 2>/dev/null | xargs"), ". o x o .\n");
  EXPECT_EQ(run("konane render -b '@o.' --symbols black=@"), "xo.\n");
}

TEST_F(Parts, MayBeNamedBoardsWithLetters) {
  shell.write("tip.txt", "xo\n");
  EXPECT_EQ(boardsOf(R"(gadgets:
  row(a, b): x^ao^b
  tip: {file: tip.txt}
  own: .^n
  both k: ['row k, max(k,2) @ 0,0', 'tip turned 180 @ 2k+n,0']
for: {n: 1..2}
games:
  - gadget: both 1
  - gadget: own
)"),
            "xooox\nxoo.ox\n.\n..\n");
}

TEST_F(Parts, HaveTheirErrorsAtTheirPlace) {
  for (const auto& [spec, error] :
       Cases{{"for: {n: 2..2}\nboard: |\n  x @ 4,0\n  o @ 2i,0 for i in 0..n\n",
              "4:3: this part collides on 4,0 with 'x @ 4,0' (with i = 2) (with n = 2)"},
             {"gadgets:\n  row k: (xq)^k\ngadget: row 2\n", "2:12: 'q' is not a cell"},
             {"gadgets:\n  row k: (xo)^k\ngadget: row\n", "3:9: the gadget 'row' takes 1 count, not 0"},
             {"gadgets:\n  loop: loop @ 1,0\ngadget: loop\n", "2:9: the gadget 'loop' is a part of itself"},
             {"gadgets:\n  box: xo\ngadget: box\n", "2:3: 'box' cannot name a gadget"},
             {"board: stair 3 @ 0,0\n", "1:8: unknown gadget 'stair'; the gadgets are"},
             {"board: xo @ 0,0 rotated 90\n", "1:8: unknown word 'rotated'"},
             {"board: arm 2 rotated 90 @ 0,0\n", "1:8: unknown word 'rotated'"},
             {"board: x @ i,j for i in 0..1, j in 0..1\n", "1:8: each letter needs its own 'for'"},
             {"board: xo @ 0,0 turned 45\n", "1:8: a part turns by a multiple of 90 degrees"},
             {"board: x @ i-1,0 for i in 0..1\n", "1:8: '-1,0' is not a cell"},
             {"board: |\n  x @ 0,0\n  .xo.\n", "3:3: '.xo.' is not a stone and a cell"},
             {"board: xo.\nplace: ox @ 2,0\n", "2:8: the cell 3,0 is off the board"},
             {"board: . @ 0,0 for i in 0..999999999\n", "1:8: a board has at most 100,000 parts"}})
    EXPECT_TRUE(boardsOf(spec).starts_with(error)) << spec << boardsOf(spec);
}

TEST_F(Parts, OtherRulesetsTakeRunsAndGamesTakeMaxAndMin) {
  shell.write("s.yaml", R"(for: {n: 3..3}
games:
  - claim: Clobber("(xo)^n") == Clobber("xoxoxo")
  - claim: Domineering("(.^n|)^2") == Domineering(2, n)
  - claim: ToadsAndFrogs("t^n.f^2") == ToadsAndFrogs("ttt.ff")
  - claim: Hackenbush("lr^n") == 1/8
  - claim: -2max(1, n - 1) + *min(n, 2) == -4*2
)");
  EXPECT_EQ(run("konane verify s.yaml 2>/dev/null | tail -n 1"), "5 claims: 5 hold, 0 fail, 0 undecided\n");
  EXPECT_TRUE(contains(run("konane eval 'Clobber(\"(xo)^9q\")'"), "column 16: 'q' is not a cell"));
  EXPECT_TRUE(contains(run("konane eval 'min(1, 1-3)'"), "this count is -2"));
}

TEST_F(Parts, AFailureNamesItsLettersAndDrawsItsBoard) {
  shell.write("s.yaml", "for: {n: 1..3}\nboard: .x(o.)^n\nclaim: board == *\n");
  const Outcome outcome = shell.run("konane verify s.yaml -o first.tex");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(contains(outcome.err, "  with n = 2, the board is\n    .xo.o.\n"));
  EXPECT_FALSE(contains(outcome.err, "n = 3"));
  EXPECT_TRUE(contains(shell.read("first.tex"), "n = 2"));
}

TEST_F(Parts, TheCheckerboardsGadgetsAreTheSameFromPlainStones) {
  const std::string stones = readSourceFile("specs/checkerboard-stones.yaml");
  for (const char* gadget : {"stairs", "window", "band", "fork"}) {
    const std::string entry = fmt::format("for: {{n: 1..12}}\ngadget: {} n\n", gadget);
    const std::string builtIn = boardsOf(entry);
    EXPECT_EQ(boardsOf(stones.substr(0, stones.find("\nfor:") + 1) + entry), builtIn) << gadget;
    EXPECT_EQ(std::ranges::count(builtIn, '\n'), 12);
    EXPECT_FALSE(contains(builtIn, ":"));
  }
}

TEST_F(Parts, TheHelpListsEachGadgetAndAReportGivesTheBounds) {
  EXPECT_EQ(run(R"(konane gadget --help | awk '/^      +[a-z-]+ (N|GAME)/ {print $1}' |
                   while read -r name; do konane gadget "$name" 2 --json | jq -r .name; done | xargs)"),
            "rubber-band taps turning-point focal-point switch crossbar-window ending stairs arm window band "
            "fork\n");
  EXPECT_TRUE(contains(run("konane gadget ending '^'"), "an ending is an integer, or a game {a|b}"));
  EXPECT_TRUE(contains(run("konane gadget stairs 1,2"), "write this gadget as stairs N"));
  for (const auto& [strategy, sizes] :
       Cases{{"crossbar", "[[-4,5],9]"}, {"checkerboard", "[[-4,5],13]"}, {"compact", "[null,null]"}})
    EXPECT_EQ(
        run("konane compile -e '{4|-3}' --json --strategy " + strategy + " | jq -c '[.bounds, .swing]'"),
        sizes + "\n");
}

}  // namespace
}  // namespace konane
