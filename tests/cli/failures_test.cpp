#include "tests/support/command_test.hpp"

namespace konane {
namespace {

class Failures : public CommandTest {
 protected:
  void SetUp() override { shell.run("konane compile -e '{0,^*|-1}' -o a.yaml; sed -i '11s/x/./' a.yaml"); }

  const std::string place =
      "Left's option ^* is broken: it is worth {1*,{4|0}|0}; the row of taps has no stone on 18,17";
};

TEST_F(Failures, NameTheOptionAndTheCellEverywhere) {
  const std::string verified = run("konane verify a.yaml --junit a.xml -o a.svg");
  for (const std::string& report : {verified, run("konane explain a.yaml"), shell.read("a.xml")}) {
    EXPECT_TRUE(contains(report, place));
    EXPECT_TRUE(contains(report, "Left   5,6-17,6          too good for the claim"));
  }
  EXPECT_TRUE(verified.ends_with("exit 1"));
  EXPECT_EQ(run("konane explain a.yaml -o b.tex >/dev/null 2>&1"), "exit 1");
  EXPECT_TRUE(contains(shell.read("b.tex"), "no stone"));
  EXPECT_TRUE(contains(shell.read("a.svg"), "no stone"));
}

TEST_F(Failures, NameAStoneOfTheWrongColour) {
  shell.run("konane compile -e '{0,^*|-1}' -o b.yaml; sed -i '11s/x/o/' b.yaml");
  EXPECT_TRUE(contains(run("konane verify b.yaml --cells a1 -o b.tex"),
                       "the row of taps has a white stone on s18, where it needs a black one"));
  EXPECT_TRUE(contains(shell.read("b.tex"), "wrong colour"));
}

TEST_F(Failures, AreNotFoundInTheColoursThatAStrategyRecords) {
  for (const std::string flags : {"-e '-3+*2'", "-e '-*3-1' --strategy crossbar",
                                  "-e '{{2|^},{1,1*|^*}|{*,v|-1/2},{*,{1|*}|-1*}}+1/2' --strategy compact",
                                  "-e '{{2|^},{1,1*|^*}|{*,v|-1/2},{*,{1|*}|-1*}}' --strategy compact",
                                  "-e '{2|^,+-1}' --strategy checkerboard"}) {
    shell.run("konane compile --no-verify -o b.yaml " + flags);
    EXPECT_EQ(run("yaml_to_json <b.yaml | jq -r .annotations.colours | tr -cd xo?"),
              run("yaml_to_json <b.yaml | jq -r .board | tr -cd xo"))
        << flags;
  }
}

using Flags = CommandTest;

TEST_F(Flags, WithNothingAfterTheirSignLeaveTheNextAlone) {
  EXPECT_EQ(run("konane render -b .xo. --title= --no-coordinates -o a.tex >/dev/null;"
                "konane render -b .xo. --no-coordinates -o b.tex >/dev/null; cmp a.tex b.tex"),
            "");
  EXPECT_EQ(run("konane verify -b .xo. --equals '*' --junit= --quiet"),
            "! error: --junit needs a name after its '='\nexit 2");
}

using Notes = CommandTest;

TEST_F(Notes, TellOfWhatMayDifferFromWhatWasMeant) {
  // Whether a font has the star depends on the machine.
  const bool isNoted =
      contains(run("konane render -b .xo. --title 'a⭐' -o a.svg"), "no installed font has an outline");
  const std::string strokes = "; grep -o M a.svg | wc -l";
  EXPECT_TRUE(isNoted ||
              run("true" + strokes) != run("konane render -b .xo. --title a -o a.svg >/dev/null" + strokes));
  const std::string frozen = run("konane eval 'Freeze(-1/2)'");
  EXPECT_TRUE(frozen.starts_with("-1/2*\n"));
  EXPECT_TRUE(contains(frozen, "CGSuite leaves a number as it is"));
  EXPECT_TRUE(
      contains(run("konane render -b .xo. --cell 200cm -o a.pdf"), "TeX cannot include more than 575 cm"));
}

using WrittenSpecs = CommandTest;

TEST_F(WrittenSpecs, MayHaveTheEscapesThatProgramsWrite) {
  shell.write("a.yaml", R"({"name": "\ud835\udd3e", "game": "*"})");
  shell.write("b.yaml", "name: \"a\\xA0b\"\ngame: \"{0,\\_*|0}\"\n");
  EXPECT_EQ(run("konane compile a.yaml b.yaml --json | jq -r '.name + .game'"), "𝔾*\na\u00a0b^*\n");
}

TEST_F(WrittenSpecs, NameTheirProofsAndFreezeTheirPanels) {
  shell.write("one.yaml", "board: .xo.\ngame: '*'\n");
  EXPECT_EQ(run("cp one.yaml two.yaml; konane verify --quiet one.yaml two.yaml --proofs kept; ls kept"),
            "one.proof\ntwo.proof\n");
  shell.write("a.yaml",
              "figure: {title: Two}\npanels: [{game: '^', figure: {annotate: true}}, {board: .xo.}]\n");
  EXPECT_EQ(run("konane compile >/dev/null a.yaml -o b.yaml -o a.tex; konane render >/dev/null b.yaml -o "
                "b.tex; cmp a.tex b.tex"),
            "");
}

using Cliffs = CommandTest;
using SlowCliffs = CommandTest;

TEST_F(Cliffs, FreezingKeepsToTheLimits) {
  const std::string command = "konane compile -e '*9' --no-verify -o a.yaml ";
  EXPECT_TRUE(contains(run(command + "--timeout 52ms"), "the time limit of 0.052 s was reached"));
  EXPECT_TRUE(contains(run(command + "--max-memory 100MB"), "the memory limit of 100 MB was reached"));
  EXPECT_EQ(shell.listing(), "");
}

TEST_F(SlowCliffs, LongTapsNeedLittleMemory) {
  for (const char* game : {"'30000+*' --strategy compact", "100000 --strategy crossbar"})
    EXPECT_EQ(run(fmt::format("konane compile >/dev/null -e {} --max-memory 400MB -o a.txt", game)), "");
}

TEST_F(SlowCliffs, ACrossbarIsProvedHoweverItIsTurned) {
  shell.run("konane compile -e '*18' --strategy crossbar --no-verify -o a.txt");
  const Board board = Board::parse(shell.read("a.txt"));
  for (std::size_t index = 0; index < kSymmetries.size(); ++index) {
    shell.write("b.txt", transformed(index % 3 == 0 ? board : negated(board), kSymmetries[index]).text());
    EXPECT_EQ(run("konane verify --quiet b.txt --equals '*18' --max-memory 400MB"), "") << index;
  }
}

TEST_F(SlowCliffs, WhoWinsEachMoveIsFoundBeforeAnyValue) {
  Random random(25);
  shell.write("a.txt", randomEndgame(random, 8, 8, 33).text());
  EXPECT_EQ(
      run("konane solve a.txt --moves --json --timeout 10 2>/dev/null | jq 'all(.moves[]; .wins != null)'"),
      "true\n");
}

}  // namespace
}  // namespace konane
