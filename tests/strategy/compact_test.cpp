#include "base/text.hpp"
#include "compiler/game/families.hpp"
#include "compiler/strategy/carvalho_santos.hpp"
#include "compiler/strategy/crossbar.hpp"
#include "compiler/verify/proof.hpp"
#include "layout/carvalho_santos/placement.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

class Compacting : public WithGames {
 protected:
  BuiltBoard checked(GameId value, BoardNeeds needs = {}, const TypedSums& typed = {}) {
    BuiltBoard result = chooseBoard(known, {value, Strategy::Compact, needs, 0, typed}).board;
    EXPECT_EQ(text(Solver(store).solve(padded(result.layout.board, result.edges == 0 ? 2 : 0))), text(value));
    EXPECT_EQ(boardLine(result.layout.board).find('#'), std::string::npos);
    EXPECT_TRUE(!needs.edgeFree || result.edges == 0) << text(value);
    EXPECT_TRUE(!needs.checkerboard || result.layout.board.isCheckerboard()) << text(value);
    return result;
  }
  int stones(GameId value) { return checked(value).layout.board.stoneCount(); }
  BuiltBoard asTyped(const std::string& written, BoardNeeds needs = {}) {
    const Reading reading = parseGame(store, {written, {}});
    return checked(reading.game, needs, sumsIn(reading));
  }
  int typedStones(const std::string& written, BoardNeeds needs = {}) {
    return asTyped(written, needs).layout.board.stoneCount();
  }
  int constructedStones(GameId value, Strategy strategy = Strategy::CarvalhoSantos) {
    return built(known, value, strategy).layout.board.stoneCount();
  }

  void expectMuchSmaller(std::size_t count) {
    int compact = 0;
    int plain = 0;
    for (const int day : {4, 5}) {
      for (const GameId value : randomGames(store, day, count, 8)) {
        if (!known.termOf(value).boards->empty()) continue;
        const int size = stones(value);
        EXPECT_LE(size, constructedStones(value));
        EXPECT_LE(size, constructedStones(value, Strategy::Crossbar));
        compact += size;
        plain += constructedStones(value);
      }
    }
    EXPECT_GT(compact, 0);
    EXPECT_LE(10 * compact, plain) << compact << " of " << plain;
  }
};

TEST_F(Compacting, DayTwoTakesAtMostFourStones) {
  for (const GameId value : gamesBornBy(store, 2)) {
    EXPECT_LE(stones(value), 4);
    EXPECT_TRUE(checked(value).minimal);
    checked(value, {.edgeFree = true});
    checked(value, {.checkerboard = true});
  }
}

TEST_F(Compacting, DayThreeStaysUnderItsCeilings) {
  std::vector<int> sizes;
  int total = 0;
  for (const GameId value : gamesBornBy(store, 3)) {
    sizes.push_back(stones(value));
    total += sizes.back();
    EXPECT_LE(sizes.back(), constructedStones(value)) << text(value);
  }
  std::ranges::sort(sizes);
  EXPECT_LE(total, 11'945);
  EXPECT_LE(sizes[sizes.size() / 2], 8);
  EXPECT_LE(sizes.back(), 21);
}

TEST_F(Compacting, NamedGamesStayUnderTheirCeilings) {
  EXPECT_LE(stones(game("{0,^*,+-1|-1,{*|-1}}")), 10);
  for (const auto& [written, most] : {std::pair("*4", 12),
                                      {"*8", 567},
                                      {"1/(2^30)", 32},
                                      {"699051/(2^20)", 129},
                                      {"^[20]*", 22},
                                      {"*4+1/16+^[3]", 23},
                                      {"+-1+-2+-3+-4+-5+-6", 57},
                                      {"{0,*|{0|-1/2},{*|-1/2}}", 5},
                                      {"{0,{0,{0|-1}|-1}|-1}", 6}}) {
    EXPECT_LE(typedStones(written), most) << written;
    EXPECT_LE(stones(game(written)), most) << "the value of " << written;
  }
}

TEST_F(Compacting, AnAttemptThatOverflowsOnlyFails) {
  for (const char* written : {"1/(2^62)", "{1/(2^62)|0}"})
    EXPECT_LE(built(known, game(written), Strategy::Compact).layout.board.stoneCount(),
              constructedStones(game(written)));
}

TEST_F(Compacting, LaterGamesTakeUnderATenthOfTheStones) { expectMuchSmaller(2); }

using SlowCompacting = Compacting;
using SweepCompacting = Compacting;
TEST_F(SweepCompacting, ManyLaterGamesTakeUnderATenthOfTheStones) { expectMuchSmaller(20); }

TEST_F(SlowCompacting, PositionsOfOtherRulesetsStayUnderTheirCeilings) {
  EXPECT_LE(stones(game("+-{0,{{2|0},2Tiny(2)|{2|0},Miny(2)}}")), 85);
  EXPECT_LE(stones(game("+-{^[2],{^*,^^|0,^*,+-{0,^*}}}")), 60);
}

TEST_F(SlowCompacting, DayThreeCanBeEdgeFree) {
  for (const GameId value : gamesBornBy(store, 3)) checked(value, {.edgeFree = true});
}

TEST_F(Compacting, SumsAreSetApartOnOneBoard) {
  for (const char* written : {"100+-1", "-40 + ^*", "17 + 1/4", "-9 + *3"}) {
    for (const BoardNeeds needs : {BoardNeeds{}, BoardNeeds{true, false}, BoardNeeds{true, true}}) {
      const BuiltBoard sum = checked(game(written), needs);
      EXPECT_TRUE(contains(sum.method, "a sum of"));
      EXPECT_FALSE(sum.minimal);
    }
  }
}

TEST_F(Compacting, ASumIsNoLargerThanItsTermsSetApart) {
  const BoardNeeds edgeFree{.edgeFree = true};
  for (const std::vector<std::string>& terms :
       std::vector<std::vector<std::string>>{{"Tiny(9)", "^[7]", "{11|*}", "1/64"},
                                             {"Tiny(5)", "Tiny(7)", "Miny(9)"},
                                             {"^<6>", "^<9>", "*3"}}) {
    int apart = 0;
    for (const std::string& term : terms) apart += typedStones(term, edgeFree);
    EXPECT_LE(typedStones(join(terms, " + "), edgeFree), apart) << terms[0];
    EXPECT_LE(typedStones("-(" + join(terms, " + ") + ")"), apart) << terms[0];
  }
  EXPECT_LE(typedStones("4·Tiny(6)"), 4 * typedStones("Tiny(6)"));
}

TEST_F(Compacting, TermsThatCancelCostNothing) {
  EXPECT_EQ(typedStones("{7|{2|*}} + * - {7|{2|*}}"), 2);
  EXPECT_EQ(typedStones("*9 + *9"), 0);
}

TEST_F(Compacting, SeededSumsOfYoungGamesKeepTheirValuesWhateverTheirEdges) {
  const GameIds young = gamesBornBy(store, 3);
  Random random(15);
  for (int count = 0; count < 12; ++count) {
    std::vector<std::string> terms(3);
    for (std::string& term : terms)
      term = "(" + text(young[random.below(count % 2 == 0 ? 22 : young.size())]) + ")";
    asTyped(join(terms, " + ") + " + 2 + 3/8");
  }
}

TEST_F(Compacting, FamiliesAndSumsComeAsCheckerboards) {
  for (const char* written : {"40", "-13/1024", "^17", "v20*3", "^[12]*", "+-9", "{14|0}", "{15|0}", "{15|*}",
                              "Miny(8)", "+-3+-5+1/32"})
    asTyped(written, {.checkerboard = true});
}

TEST_F(Compacting, TheCrossbarsSmallEndingsKeepItsValue) {
  int smaller = 0;
  for (const int day : {4, 5}) {
    for (const GameId value : randomGames(store, day, 15, 21)) {
      const GameGraph graph(store, value);
      const Board board = crossbarWithin(store, graph, 1'000'000, &known).value().board;
      EXPECT_TRUE(checkedProof(store, {&board, {}, Relation::Equal, value}).value().holds) << text(value);
      smaller += board.stoneCount() < constructedStones(value, Strategy::Crossbar) ? 1 : 0;
    }
  }
  EXPECT_GE(smaller, 20);
}

using SlowEndings = Compacting;

TEST_F(SlowEndings, EachEndingOfDayThreeKeepsItsValueBehindABand) {
  int lacking = 0;
  for (const GameId option : gamesBornBy(store, 3)) {
    if (store.isInteger(option)) continue;
    if (known.endingsOf(option).empty()) {
      ++lacking;
      continue;
    }
    const GameId value = store.make(Form{{option}, {store.number(-4)}});
    const GameGraph graph(store, value);
    EXPECT_EQ(solved(layOut(planGame(store, graph, &known), budget).board), text(value));
    const Board crossbar = crossbarWithin(store, graph, 1'000'000, &known).value().board;
    EXPECT_TRUE(checkedProof(store, {&crossbar, {}, Relation::Equal, value}).value().holds) << text(value);
  }
  EXPECT_LE(lacking, 53);
}

TEST_F(Compacting, MinimalNamesWhatWasSearched) {
  EXPECT_EQ(checked(game("*2")).method,
            "from the atlas; minimal: without blocked cells, no board within 8 x 8 has this value with 3 "
            "stones or fewer");
  EXPECT_FALSE(checked(game("{0,^*,+-1|-1,{*|-1}}")).minimal);
  EXPECT_TRUE(checked(game("{0,{0,{0|-1}|-1}|-1}")).minimal);
  EXPECT_FALSE(checked(game("1/4"), {.edgeFree = true}).minimal);
}

TEST_F(SlowCompacting, EveryGameOfDayThreeHasASmallCheckerboard) {
  for (const GameId value : gamesBornBy(store, 3))
    EXPECT_LE(checked(value, {.checkerboard = true}).layout.board.stoneCount(), 49) << text(value);
}

TEST_F(Compacting, NoNeedGivesASmallerSumThanNone) {
  EXPECT_LE(typedStones("+-1+{3|1/2}+*2+3/4"), 19);
  for (const char* written : {"+-1+{3|1/2}+*2+3/4", "{2|0}+^*+5/8", "+-2+{1|*}+1/4"}) {
    for (const BoardNeeds needs : {BoardNeeds{true, false}, BoardNeeds{false, true}})
      EXPECT_LE(typedStones(written), typedStones(written, needs)) << written;
  }
}

TEST_F(Compacting, PruningTakesStonesAwayAndKeepsTheValue) {
  // Assembly finds no board for this game.
  const GameId value = game("{{1|^,{1|0}},{1,1*|^,+-1}||0,{1|0}|-1/2,{0,*|-1}|||v}");
  const BuiltBoard pruned = checked(value);
  EXPECT_TRUE(contains(pruned.method, "that it can do without"));
  const Board whole = layOut(planGame(store, GameGraph(store, value), &known), budget).board;
  EXPECT_LT(pruned.layout.board.stoneCount(), whole.stoneCount() * 4 / 5);
}

TEST_F(Compacting, RefusesACheckerboardOfFarTooManyStones) {
  EXPECT_TRUE(
      contains(refusalOf([&] { checked(game("*32"), {.checkerboard = true}); }), "more than the limit"));
}

TEST_F(Compacting, TheBoardDoesNotDependOnEarlierWork) {
  const GameIds games = randomGames(store, 4, 2, 9);
  checked(games[0]);
  GameStore freshStore(budget);
  KnownBoards fresh(freshStore, builtInAtlas);
  const GameId again = parseGame(fresh.store(), {text(games[1]), {}}).game;
  EXPECT_EQ(boardLine(checked(games[1]).layout.board),
            boardLine(built(fresh, again, Strategy::Compact).layout.board));
}

}  // namespace
}  // namespace konane
