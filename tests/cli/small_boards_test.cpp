#include "konane/konane.hpp"
#include "tests/support/command_test.hpp"

namespace konane {
namespace {

using SmallBoards = CommandTest;

TEST_F(SmallBoards, SearchFindsABoardOrSaysThatThereIsNone) {
  EXPECT_EQ(run("konane search '*2' --rows 1 --columns 9 2>/dev/null | konane solve -"), "*2\n");
  EXPECT_EQ(run("konane search '*2' --rows 1 --columns 9 --stones 3"),
            "no board of 1 row and 9 columns, without blocked cells and with at most 3 stones, is worth "
            "*2\nexit 1");
  EXPECT_EQ(run("konane search '*3' --rows 2 --columns 3 --checkerboard --json"),
            R"({"value":"*3","found":false,"stones":null,"board":null})"
            "\nexit 1");
  EXPECT_EQ(run("konane search --rows 1 --columns 4 | cut -f 1,3"),
            "value\tstones\n0\t0\n1\t2\n-1\t2\n*\t2\n");
}

TEST_F(SmallBoards, SearchIsUndecidedAtALimit) {
  const std::string outcome = run("konane search '*9' --rows 8 --columns 8 --timeout 0.2");
  EXPECT_TRUE(contains(outcome, "undecided: the time limit"));
  EXPECT_TRUE(outcome.ends_with("exit 3"));
  EXPECT_TRUE(contains(run("konane search 0 --rows 12 --columns 12"), "128 cells"));
  EXPECT_TRUE(contains(run("konane search 0 --rows 2"), "--columns is required"));
}

/// With a small atlas to start from, a round is quick.
class Hunting : public CommandTest {
 protected:
  void SetUp() override {
    ASSERT_EQ(shell.run("konane atlas build -o start.tsv --stones 4 --side 4 --rounds 0").status, 0);
  }
};

TEST_F(Hunting, FindsABoardThatCompileThenUses) {
  const std::string compile = "konane compile -e '{1|^*}' --checkerboard --edge-free --atlas start.tsv";
  EXPECT_FALSE(contains(run(compile), "from the atlas"));
  EXPECT_TRUE(contains(
      run("konane search '{1|^*}' --guided --checkerboard --edge-free --rounds 1 -o start.tsv 2>/dev/null | "
          "konane verify - --equals '{1|^*}' --checkerboard --edge-free"),
      "1 equal"));
  EXPECT_TRUE(contains(run(compile), "from the atlas"));
}

TEST_F(Hunting, TwoSearchesShareOneFile) {
  const std::string flags = " --checkerboard --edge-free ";
  shell.run("for game in '{1|^*}' '{2|v}'; do konane search $game --guided --rounds 1 -o start.tsv" + flags +
            ">\"$game\" & done; wait");
  for (const std::string value : {"{1|^*}", "{2|v}"}) {
    ASSERT_NE(shell.read(value), "");
    EXPECT_TRUE(contains(run(fmt::format("konane compile --atlas start.tsv -e '{}'{}", value, flags)),
                         "from the atlas"));
  }
}

TEST_F(Hunting, SavesItsAtlasThoughNoRoundHasEnded) {
  const std::string cut = run("konane search '*9' --guided --rows 3 --columns 3 --timeout 50ms -o new.tsv");
  EXPECT_TRUE(contains(cut, "the atlas is saved, so run it again to go on"));
  EXPECT_TRUE(contains(run("konane compile -e '*4' --strategy compact --atlas new.tsv"), "from the atlas"));
}

TEST_F(Hunting, SavesNoAtlasUnderAnotherFormatsName) {
  for (const std::string command : {"search '*' --guided --rounds 0", "atlas build --stones 2 --rounds 0"}) {
    for (const char* file : {"board.svg", "a.PDF", "a.yaml", "a.txt", "/dev/stdout"})
      EXPECT_TRUE(run("konane " + command + " -o " + file).ends_with("exit 2")) << command << file;
  }
  EXPECT_EQ(shell.listing(), "start.tsv");
  EXPECT_EQ(shell.run("mv start.tsv old.txt; konane search '*' --guided --rounds 0 -o old.txt").status, 0);
}

TEST_F(SmallBoards, AnAtlasWithNoBoardStillServes) {
  shell.write("a.tsv", "konane-atlas\t2\n");
  for (const std::string flags : {"-e 0", "-e 0 --checkerboard", "-e '*+*' --edge-free", "-e '*2+1/2'"})
    EXPECT_TRUE(contains(run("konane compile --strategy compact --atlas a.tsv " + flags), "  verified  "))
        << flags;
}

TEST_F(SmallBoards, AClaimOfFewestStonesSaysWhatWasSearched) {
  EXPECT_EQ(run("konane solve -b '.#..|.xo.|.ox.|....'"), "{1|v}\n");
  EXPECT_TRUE(contains(run("konane compile -e '{1|v}' --strategy compact"),
                       "minimal: without blocked cells, no board within 8 x 8 has this value with"));
  EXPECT_TRUE(
      contains(run("konane search '{1|v}' --rows 4 --columns 4 --stones 4"), "without blocked cells"));
}

TEST_F(SmallBoards, MergingKeepsTheSmallestBoardsOfAllFiles) {
  shell.write("a.tsv", "konane-atlas\t2\nsearch\t2\t3\t1\t0\n*\t.xo..\t-\n1\txo.\tW\n");
  shell.write("b.tsv", "konane-atlas\t3\n{0|0}\t.xo.\t-\n");
  shell.write("c.tsv", "konane-atlas\t3\n*2\t.x.xo.o.\t-\n");
  EXPECT_EQ(run("konane atlas merge a.tsv b.tsv -o c.tsv; cat c.tsv"),
            "c.tsv now has 3 values\nkonane-atlas\t3\nguided\t1\t0\nexhaustive\t2\t3\tall\n"
            "*\t.xo.\t-\n*2\t.x.xo.o.\t-\n1\txo.\tW\n");
}

TEST_F(SmallBoards, MergingRefusesABoardThatIsNotAsItsLineSays) {
  for (const auto& [line, message] : Cases{{"*2\t.xo.\t-", "this board is worth *, and not *2"},
                                           {"1\txo.\t-", "depends on an edge that the line"}}) {
    shell.write("a.tsv", "konane-atlas\t3\n" + line + "\n");
    const std::string outcome = run("konane atlas merge a.tsv -o b.tsv");
    EXPECT_TRUE(contains(outcome, "a.tsv:2") && contains(outcome, message) && outcome.ends_with("exit 2"))
        << outcome;
    EXPECT_EQ(shell.listing(), "a.tsv");
  }
  shell.write("good.tsv", "konane-atlas\t3\n");
  EXPECT_TRUE(contains(run("konane atlas merge good.tsv -o a.tsv"), "a.tsv:2"));
}

TEST_F(Hunting, KeepsToItsBox) {
  const std::string hunt = "konane search '*2' --guided --rounds 1 -o start.tsv ";
  EXPECT_EQ(run(hunt + "--rows 9 --columns 1 2>/dev/null | konane solve - --json | jq -c '[.value, .width]'"),
            "[\"*2\",1]\n");
  const std::string none = run(hunt + "--rows 2 --columns 2");
  EXPECT_TRUE(contains(none, "after 1 round, no board yet") && none.ends_with("exit 3"));
}

TEST_F(Hunting, RefusesWhatItCannotUse) {
  for (const auto& [flags, message] : Cases{{"--guided", "needs a game"},
                                            {"0 --rows 2 --columns 2 --seed 3", "--seed needs --guided"},
                                            {"0 --guided --rows 2", "both --rows and --columns"},
                                            {"0 --guided --stones 4", "cannot go with --guided"},
                                            {"0 --guided --rows 12 --columns 12", "1 to 128 cells"}})
    EXPECT_TRUE(contains(run("konane search " + flags), message)) << flags;
  shell.write("wrong.tsv", "konane-atlas\t2\n*2\t.xo.\t-\n");
  EXPECT_TRUE(contains(run("konane search '*2' --guided -o wrong.tsv"), "the atlas is wrong"));
}

TEST_F(SmallBoards, CompactUsesTheTermsOfASpecAndItsDefinitions) {
  shell.write("sum.yaml", "define: {A: 'Tiny(7) + ^<5>'}\ngame: A + Miny(9)\nstrategy: compact\n");
  EXPECT_TRUE(contains(run("konane compile sum.yaml"), "compact: a sum of ^<5>, Tiny(7) and Miny(9)\n"));
}

TEST(Impatience, CompactGivesAVerifiedBoardWhenItsEffortIsCutShort) {
  Session session({.timeoutSeconds = 3});
  const Game game = session.parse("{1|1/2,{1|0,*}||-1}");
  session.asOneCall([&] {
    const Layout layout = session.compile(game, {.effort = 1000});
    EXPECT_TRUE(contains(layout.method(), "the best so far, since the time limit of 3 s was reached"));
    EXPECT_EQ(layout.value(), game);
    EXPECT_TRUE(contains(session.render(layout, Format::Svg), "<svg"));
  });
}

}  // namespace
}  // namespace konane
