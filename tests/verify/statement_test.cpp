#include "base/text.hpp"
#include "compiler/functions/functions.hpp"
#include "compiler/game/families.hpp"
#include "compiler/verify/proof.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/proofs.hpp"

namespace konane {
namespace {

class Stating : public WithGames {
 protected:
  Proof proved(const std::string& claim, const Definitions& definitions = {}) {
    const Reading read =
        parseGame(store, {claim}, {definitions, builtInFunctions()}, {.allowComparison = true});
    const Comparison& right = read.comparison.value();
    return checkedProof(store,
                        {nullptr, read.game, right.relation, right.right, false, read.written, right.written})
        .value();
  }

  /// Gives what the checker prints, with a semicolon for each line break.
  std::string stated(const std::string& claim, const Definitions& definitions = {}) {
    std::string report = checked(proved(claim, definitions).text.take()).text;
    std::ranges::replace(report, '\n', ';');
    return report;
  }
};

TEST_F(Stating, KeepsDominatedAndReversibleOptions) {
  EXPECT_EQ(stated("{{3||^*|-3},0,+-1|-1,{*|-1}} == {0,^*,+-1|-1,{*|-1}}"),
            "game star = 0 | 0;game up = 0 | star;game g1 = up + star;game g2 = g1 | -3;game g3 = 3 | g2;"
            "game g4 = 1 | -1;game g5 = star | -1;game g6 = g3 0 g4 | -1 g5;game g7 = 0 g1 g4 | -1 g5;"
            "claim g6 == g7;proved;");
  EXPECT_EQ(stated("{0,0,-1|} == 1"), "game g1 = 0 0 -1 |;claim g1 == 1;proved;");
}

TEST_F(Stating, KeepsSumsDifferencesAndNegatives) {
  EXPECT_EQ(stated("-(2) == -2"), "game g1 = - 2;claim g1 == -2;proved;");
  EXPECT_EQ(stated("* + 2 - (1|0) <| -(1 - 3)"),
            "game star = 0 | 0;game g1 = star + 2;game g2 = 1 | 0;game g3 = g1 - g2;game g4 = 1 - 3;"
            "game g5 = - g4;claim g3 <| g5;proved;");
  EXPECT_EQ(
      stated("-3·* == *"),
      "game star = 0 | 0;game g1 = star + star;game g2 = g1 + star;game g3 = - g2;claim g3 == star;proved;");
}

TEST_F(Stating, SpellsNamedGamesOutAsTheTextbooksDo) {
  for (const auto& [claim, lines] :
       Cases{{"-3/4 < 0", "game g1 = -1 | 0;game g2 = -1 | g1;claim g2 < 0"},
             {"*(1+1) <> 0", "game star = 0 | 0;game star2 = 0 star | 0 star;claim star2 <> 0"},
             {"v2 < 0",
              "game star = 0 | 0;game up = 0 | star;game down = - up;game g1 = down + down;claim g1 < 0"},
             {"^[2] > 0", "game star = 0 | 0;game up = 0 | star;game g1 = up | star;claim g1 > 0"},
             {"Miny(2) < 0", "game g1 = 0 | -2;game g2 = 0 | g1;game g3 = - g2;claim g3 < 0"}}) {
    EXPECT_EQ(stated(claim), lines + ";proved;");
  }
}

TEST_F(Stating, UsesTheAuthorsNames) {
  EXPECT_EQ(stated("G_1 + N == H + 1", {{"G_1", {"{1|-1}"}}, {"H", {"G_1"}}, {"N", {"1"}}}),
            "game G_1 = 1 | -1;game g1 = G_1 + 1;game H = 1 | -1;game g2 = H + 1;claim g1 == g2;proved;");
  EXPECT_EQ(stated("G == *", {{"G", {"{0|0}"}}}), "game G = 0 | 0;game star = 0 | 0;claim G == star;proved;");
  // These are names that the statement and the steps would otherwise use.
  EXPECT_EQ(stated("{2|0} + g1 + r1 <> l1", {{"g1", {"1|0"}}, {"r1", {"0|-1"}}, {"l1", {"1/2 + (3|-3)"}}}),
            "game g2 = 2 | 0;game g1 = 1 | 0;game g3 = g2 + g1;game r1 = 0 | -1;game g4 = g3 + r1;"
            "game g5 = 0 | 1;game g6 = 3 | -3;game l1 = g5 + g6;claim g4 <> l1;proved;");
}

TEST_F(Stating, SaysWhichPartsAreOnlyOurWord) {
  for (const auto& [claim, part] : Cases{{"Cool({3|1}, 1) + * == 2", "Cool({3|1}, 1)"},
                                         {"{3|1}.Mean - 2 == 0", "{3|1}.Mean"},
                                         {"{Domineering(2,2)|2} != 5", "Domineering(2,2)"},
                                         {"1:1 == 2", "1:1"},
                                         {"({0|})·^ == ^", "({0|})·^"},
                                         {"*({1|}) == *2", "*({1|})"},
                                         {"({0|})/2 == 1/2", "({0|})/2"},
                                         {"10000000·* == 0", "10000000·*"}}) {
    Proof proof = proved(claim);
    EXPECT_TRUE(proof.holds);
    EXPECT_EQ(proof.text.unchecked(), std::vector{part});
    const std::string text = std::move(proof.text).take();
    EXPECT_TRUE(contains(text, "# On konane's word alone, ") && contains(text, " is " + part + "\n"));
  }
  EXPECT_TRUE(proved("(1+2)·^ + *(2·3) + (7-4)/4 + (2).Tiny > 0").text.unchecked().empty());
}

TEST_F(Stating, ShowsInItsNamesWhatIsUnchecked) {
  EXPECT_EQ(stated("Domineering(2,2) == +-1"),
            "game unchecked1 = 1 | -1;game g1 = 1 | -1;claim unchecked1 == g1;proved;");
  EXPECT_EQ(stated("2·M == 4", {{"M", {"Mean({3|1})"}}}),
            "game unchecked1 = 2 + 0;game M = unchecked1 + 0;game g1 = M + M;claim g1 == 4;proved;");
}

TEST_F(Stating, KeepsAnAuthorsTextWithinItsComment) {
  EXPECT_EQ(stated("{0\n|\r\n0} == *"), "game g1 = 0 | 0;claim g1 == g1;proved;");
  EXPECT_EQ(proved("Clobber(\n\"x .\r\no .\") == *").text.unchecked(),
            std::vector<std::string>{"Clobber( \"x .\\no .\")"});
}

TEST_F(Stating, LeadsFromAnyBracesAndSumsToTheCanonicalForm) {
  Random random(38);
  const GameIds young = gamesBornBy(store, 2);
  const std::function<std::string(int)> write = [&](int depth) -> std::string {
    if (depth == 0) return "(" + text(young[random.below(young.size())]) + ")";
    const auto list = [&] {
      std::vector<std::string> options(random.below(4));
      for (std::string& option : options) option = write(random.below(depth));
      return join(options, ",");
    };
    const int kind = random.below(5);
    const std::string first = kind < 3 ? write(depth - 1) : list();
    if (kind == 0) return "(-" + first + ")";
    return kind < 3 ? fmt::format("({} {} {})", first, kind == 1 ? '+' : '-', write(depth - 1))
                    : fmt::format("{{{}|{}}}", first, list());
  };
  for (int round = 0; round < 400; ++round) {
    const std::string written = write(1 + round % 3);
    const Proof proof = proved(written + " == " + text(game(written)));
    EXPECT_TRUE(proof.holds && proof.text.unchecked().empty()) << written;
  }
}

}  // namespace
}  // namespace konane
