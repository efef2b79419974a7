#include "tests/support/command_test.hpp"

namespace konane {
namespace {

using WrittenFunctions = CommandTest;

TEST_F(WrittenFunctions, GiveWhatCgsuiteGives) {
  // The cooled and heated values are those of CGSuite's own tests.
  for (const auto& [written, value] : Cases{{"Cool({3||2*|1*}, 1/4)", "{11/4||2|3/2}"},
                                            {"Cool({3||2*|1*}, 3/4)", "9/4*"},
                                            {"Cool({3||2*|1*}, 70)", "9/4"},
                                            {"Cool({3||2*|1*}, -1/2)", "{7/2|||5/2|3/2||+-1/2}"},
                                            {"Cool(1/4, -3/8)", "{3/8|1/8}"},
                                            {"Heat({3||2*|1*}, 1)", "{4|||3|1||0|-2}"},
                                            {"Heat({3||2*|1*}, -3)", "1"},
                                            {"Freeze({3|1})", "2*"},
                                            {"Overheat(1/2, 1*, 1)", "{1|*}"},
                                            {"Rcf({1*|^})", "{1|0}"},
                                            {"AtomicWeight(^1000000*7)", "1000000"},
                                            {"AtomicWeight({0|Tiny(2)})", "1"},
                                            {"Cool(*1000000, 1)", "0"},
                                            {"{Konane(\".xo.o.\") | -Konane(“xo.|...”)}", "{^*|-1}"}})
    EXPECT_EQ(run(fmt::format("konane eval '{} == {}' 2>/dev/null", written, value)), "true\n") << written;
}

TEST_F(WrittenFunctions, RefuseWhatIsOutsideTheirDomainInItsPlace) {
  for (const auto& [written, message] :
       Cases{{"1 + AtomicWeight(1)", "5: this game has no atomic weight, since it is not infinitesimal"},
             {"Cool(*, -1)", "1: a game can be cooled only by a number above -1"},
             {"Cool(*, *)", "1: a game can be cooled only by a number above -1"},
             {"Overheat(*, 1)", "1: write Overheat(G, s, t)"},
             {"Heat(1|0, 1)", "7: a game with a bar needs its braces within Heat(…)"},
             {"Konane(1)", "8: write Konane(\"xo.|...\"), with the rows in quotes"},
             {"Konane(xo.|...)", "8: write Konane(\"xo.|...\"), with the rows in quotes"},
             {"Konane(\"xo.", "8: this quote is never closed"},
             {"Rcf(\"xo.\")", "5: write Rcf(G)"}})
    EXPECT_EQ(run("konane eval '" + written + "' 2>&1 | head -n 1"),
              "error: line 1, column " + message + "\n");
  EXPECT_TRUE(contains(run(R"(konane eval 'Konane("xo.|x")')"), "column 1: in this board, "));
}

TEST_F(WrittenFunctions, WorkInSpecsAndGiveWayToDefinitions) {
  shell.write("a.yaml", R"(games:
  - {name: own, define: {Heat: '*', Konane: '1'}, claim: Heat + Konane == 1*}
  - {name: cooled, for: {t: 1..2}, claim: 'Cool(+-3, t) <> 0'}
  - name: board
    game: Konane(".xo.o.") + *
  - name: braces
    game: {Konane('xo.') | Freeze(0)}
)");
  EXPECT_EQ(run("konane verify a.yaml | tail -n 1"), "5 claims: 5 hold, 0 fail, 0 undecided\n");
  EXPECT_TRUE(contains(run("konane eval 'Heat(*, 1)' --define Heat=1"), "'Heat' is defined as a game here"));
}

TEST_F(WrittenFunctions, ABoardIsNotHeldToTheLimitOnSteps) {
  EXPECT_EQ(run(R"(konane eval 'Konane("xoxox|oxoxo|xo..x|oxoxo|xoxox")' --max-steps 50)"),
            run("konane solve -b 'xoxox|oxoxo|xo..x|oxoxo|xoxox'"));
}

TEST_F(WrittenFunctions, InfoAddsIncentivesAndAnyAtomicWeight) {
  EXPECT_EQ(run("konane eval '^*' --info | tail -n 3"), "temperature  0\nincentives   ^*\natomic_weight 1\n");
  EXPECT_EQ(run("echo '{1|0}' | konane eval --batch - --info | cut -f 7-"),
            "temperature=1/2\tincentives={1|0}\n");
  EXPECT_EQ(run("konane eval 0 --info --json | jq -c '[.incentives, .atomic_weight]'"), "[[],\"0\"]\n");
  EXPECT_EQ(run("konane eval '*1000000' --info | tail -n 2"),
            "incentives   undecided\natomic_weight 0\n! note: 'incentives' is undecided: the canonical form "
            "takes too many "
            "steps to find (see --max-steps)\n");
}

}  // namespace
}  // namespace konane
