#include "compiler/functions/functions.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/plain_rules.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

class Rulesets : public WithGames {
 protected:
  GameId called(const std::string& written) {
    Scope scope;
    scope.functions = builtInFunctions();
    return parseGame(store, {written, {}}, scope).game;
  }
  std::string refused(const std::string& written) {
    return refusalOf([&] { called(written); });
  }

  /// A symbol that is listed twice is twice as likely.
  std::string randomGrid(int rows, int columns, std::string_view symbols) {
    std::string grid;
    for (int cell = 0; cell < rows * columns; ++cell) {
      if (cell > 0 && cell % columns == 0) grid += '|';
      grid += symbols[random.below(static_cast<int>(symbols.size()))];
    }
    return grid;
  }

  /// Tries every shape of grid that has up to so many cells.
  void expectAgreement(const std::string& name, const plain::Moves& moves, std::string_view symbols,
                       int mostCells) {
    for (int round = 0; round < 300; ++round) {
      const int rows = 1 + random.below(5);
      expectAgreement(name, moves, randomGrid(rows, 1 + random.below(mostCells / rows), symbols));
    }
  }
  void expectAgreement(const std::string& name, const plain::Moves& moves, const std::string& grid) {
    const std::string written = fmt::format("{}(\"{}\")", name, grid);
    EXPECT_EQ(text(called(written)), text(plain::valueOf(store, grid, moves))) << written;
  }

  Random random{27};
};

TEST_F(Rulesets, DomineeringAgreesWithItsRules) {
  expectAgreement("Domineering", plain::domineering, "....#", 20);
}
TEST_F(Rulesets, ClobberAgreesWithItsRules) { expectAgreement("Clobber", plain::clobber, "xxoo.", 11); }
TEST_F(Rulesets, AmazonsAgreesWithItsRules) { expectAgreement("Amazons", plain::amazons, "xo....##", 10); }

TEST_F(Rulesets, ToadsAndFrogsAgreesWithItsRules) {
  for (int round = 0; round < 600; ++round)
    expectAgreement("ToadsAndFrogs", plain::toadsAndFrogs,
                    randomGrid(1 + round % 7 / 6, 1 + random.below(round % 7 == 6 ? 5 : 11), "ttff.."));
}

TEST_F(Rulesets, RegionsOfMoreThan64BitsAgreeToo) {
  // Each of these is one thin region, which spans a wide grid.
  const auto hook = [&](std::string_view symbols, char wall, int side) {
    std::string grid = randomGrid(1, side, symbols);
    for (int row = 1; row < side; ++row)
      grid += "|" + std::string(side - 1, wall) + randomGrid(1, 1, symbols);
    return grid;
  };
  for (int round = 0; round < 5; ++round) {
    expectAgreement("Domineering", plain::domineering, hook(".", '#', 8 + round % 3));
    expectAgreement("Clobber", plain::clobber, hook("xxxoo", '.', 8));
    expectAgreement("Amazons", plain::amazons, hook("xxoo.", '#', 8));
  }
}

TEST_F(Rulesets, NimAgreesWithItsRules) {
  for (int round = 0; round < 30; ++round) {
    const std::string heaps = randomGrid(1, 3, "01234567");
    EXPECT_EQ(called(fmt::format("Nim({}, {}, {})", heaps[0], heaps[1], heaps[2])),
              plain::valueOf(store, heaps, plain::nim));
  }
}

TEST_F(Rulesets, HackenbushAgreesWithItsRulesOnGraphsWithCycles) {
  for (int round = 0; round < 500; ++round) {
    std::string edges;
    std::string written = ":A";
    int vertices = 1;
    for (int count = 1 + random.below(8); count > 0; --count) {
      const auto from = static_cast<char>('A' + random.below(vertices));
      const auto to = static_cast<char>('A' + (random.below(3) == 0 ? random.below(vertices) : vertices++));
      const char colour = "lre"[random.below(3)];
      edges += {from, to, colour};
      written += fmt::format(";:{}{}:{}", from, colour, to);
    }
    for (int vertex = 0; vertex < vertices; ++vertex) written += {';', ':', static_cast<char>('A' + vertex)};
    EXPECT_EQ(text(called("Hackenbush(\"" + written + "\")")),
              text(plain::valueOf(store, edges, plain::hackenbush)))
        << written;
  }
}

// These values are from CGSuite's tests and tutorials.
TEST_F(Rulesets, GiveTheValuesThatCGSuiteGives) {
  for (const auto& [written, value] :
       Cases{{R"*(Hackenbush("lrlrrllr"))*", "77/128"},
             {R"*(Hackenbush("l(l;rl)"))*", "3/2"},
             {R"*(Hackenbush("lrlerrr"))*", "3/4v[3]*"},
             {R"*(Hackenbush("e(ee(e;e);e(eee;ee);e(ee;e))"))*", "*5"},
             {R"*(Hackenbush("e(ee:{waist};ee:{waist}e(ee;e(e:{head};e:{head}e)))"))*", "*2"},
             {R"*(game.grid.Clobber("xox|ox.").CanonicalForm)*", "{^^*|*,v}"},
             {"Domineering(4, 4)", "+-{0,{{2|0},2+Tiny(2)|{2|0},Miny(2)}}"},
             {"NortonProduct(6, ^)", "^6"},
             {"2.Tiny + 3.Miny().GameValue", "Tiny(2) + Miny(3)"},
             {"{2.Tiny|2.Tiny(1)}", "{Tiny(2)|Tiny(1)+Tiny(1)}"},
             {R"(game.grid.Domineering("..|..").GameValue)", "+-1"},
             {"(1/2).NortonMultiply(^)", "{^^*|v*}"},
             {"NortonMultiply(^, ^)", "{^^*||0|v4}"},
             {"Tiny(2).NortonMultiply(^)", "{^^*||0|v6}"}}) {
    EXPECT_EQ(text(called(written)), text(game(value))) << written;
  }
}

TEST_F(Rulesets, ReadPositionsAsPeopleTypeThem) {
  for (const auto& [written, clean] : Cases{{"Domineering(2, 3)", R"(Domineering("...|..."))"},
                                            {"Domineering(“…|..#”)", R"(Domineering("...|..#"))"},
                                            {R"(Clobber("X O X | O X ."))", R"(Clobber("xox|ox."))"},
                                            {"Clobber(\"\n xox\n ox.\n\")", R"(Clobber("xox|ox."))"},
                                            {R"(ToadsAndFrogs("TT..F"))", R"(ToadsAndFrogs("tt..f"))"},
                                            {R"(Hackenbush("BRR"))", "1/4"},
                                            {R"*(Hackenbush("b(w;g)"))*", R"*(Hackenbush("l(r;e)"))*"},
                                            {R"(Clobber("BBW"))", "^"},
                                            {R"(Clobber("●○ | ○●"))", R"(Clobber("xo|ox"))"},
                                            {"Clobber(\"|xox|\n|ox.|\")", R"(Clobber("xox|ox."))"},
                                            {"Clobber(\"\n  xo \r\n  ox\n\")", R"(Clobber("xo|ox"))"},
                                            {R"(ToadsAndFrogs("T□F"))", "*"},
                                            {R"(ToadsAndFrogs(" t _ _ f "))", R"(ToadsAndFrogs("t..f"))"},
                                            {"Domineering(65, 1)", "32"},
                                            {"Domineering(1, 127)", "-63"},
                                            {"Domineering(0, 5)", "0"}}) {
    EXPECT_EQ(called(written), called(clean)) << written;
  }
  EXPECT_EQ(text(called("Domineering(4, 1)")), "2");
}

TEST_F(Rulesets, NameTheCellOfABadPosition) {
  for (const auto& [written, message] : Cases{{R"(1 + Domineering("..#|.x."))", "1:23: "},
                                              {R"(Clobber("xo|x"))", "1:13: "},
                                              {R"*(Hackenbush("l(r;b)"))*", "1:17: "},
                                              {R"*(Hackenbush("l(r;e"))*", "1:14: "},
                                              {R"*(Hackenbush("l;r"))*", "1:14: "},
                                              {"Nim(3, -1)", "1:1: "},
                                              {"Domineering(12, 12)", "limit 1:1: "},
                                              {"Domineering(100000, 100000)", "limit 1:1: "}}) {
    EXPECT_TRUE(refused(written).starts_with(message)) << refused(written);
  }
  EXPECT_TRUE(contains(refused(R"(Amazons("x.?"))"), "'?' is not a cell; the cells are '.', 'x', 'o', '#'"));
}

TEST_F(Rulesets, ARegionThatFitsOnlyOnItsSideHasItsOwnValue) {
  std::string column = "x";
  for (int row = 1; row < 70; ++row) column += "|x";
  EXPECT_EQ(text(called("Clobber(\"" + column + "|o\")")),
            text(called("Clobber(\"" + std::string(70, 'x') + "o\")")));
}

TEST_F(Rulesets, RefuseWhatMayBeAnotherPosition) {
  for (const auto& [written, message] :
       Cases{{R"(ToadsAndFrogs("t f"))", "1:17: this blank may be spacing or an empty cell"},
             {R"(ToadsAndFrogs("tf "))", "1:18: this blank"},
             {R"(ToadsAndFrogs("t. f"))", "1:18: this blank"},
             {R"(Clobber("xo xo"))", "1:12: this blank"},
             {R"(Clobber("xo |xxo"))", "1:12: this blank"},
             {"Clobber(\"\n xo\nox\")", "3:1: this blank"},
             {R"(Amazons("x o"))", "1:11: this blank"},
             {R"(Domineering(".. .."))", "1:16: this blank"},
             {R"(Domineering("..||.."))", "1:18: there is an empty row before this one"},
             {"Domineering(\"..\n\n..\")", "3:1: there is an empty row"},
             {"Clobber(\"x|o\no|x\")", "2:1: a line break parts these rows, but '|' parts others"},
             {R"(Clobber("xbo"))", "1:11: 'x' and 'b' would mean the same here"},
             {R"(Hackenbush("l:r"))", "1:14: the vertex 'r' is named only here"},
             {R"(Hackenbush("e:{waist}ee:{wasit}"))", "1:14: the vertex 'waist' is named only here"},
             {R"(Hackenbush("lr lr"))", "1:15: this blank may be spacing or start another stalk"},
             {R"(Hackenbush("r:ABr:AB"))", "1:16: 'B' does not go with the edges before it"}}) {
    EXPECT_TRUE(refused(written).starts_with(message)) << written << ": " << refused(written);
  }
}

}  // namespace
}  // namespace konane
