#include "compiler/game/families.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

class Compacting : public WithGames {
 protected:
  BuiltBoard checked(GameId value, BoardNeeds needs = {}) {
    BuiltBoard result = built(bench, value, Strategy::Compact, needs);
    EXPECT_EQ(text(Solver(store).solve(padded(result.layout.board, result.edges == 0 ? 2 : 0))), text(value));
    EXPECT_EQ(boardLine(result.layout.board).find('#'), std::string::npos);
    EXPECT_TRUE(!needs.edgeFree || result.edges == 0) << text(value);
    EXPECT_TRUE(!needs.checkerboard || result.layout.board.isCheckerboard()) << text(value);
    return result;
  }
  int stones(GameId value) { return checked(value).layout.board.stoneCount(); }
  int constructedStones(GameId value) { return built(bench, value).layout.board.stoneCount(); }

  void expectMuchSmaller(std::size_t count) {
    int compact = 0;
    int plain = 0;
    for (const int day : {4, 5}) {
      for (const GameId value : randomGames(store, day, count, 8)) {
        if (bench.atlas().findBoard(store, value, {})) continue;
        const int size = stones(value);
        EXPECT_LE(size, constructedStones(value));
        compact += size;
        plain += constructedStones(value);
      }
    }
    EXPECT_GT(compact, 0);
    EXPECT_LE(10 * compact, 3 * plain) << compact << " of " << plain;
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
  EXPECT_LE(total, 12'700);
  EXPECT_LE(sizes[sizes.size() / 2], 8);
  EXPECT_LE(sizes.back(), 24);
}

TEST_F(Compacting, NamedGamesStayUnderTheirCeilings) {
  EXPECT_LE(stones(game("{0,^*,+-1|-1,{*|-1}}")), 10);
  EXPECT_LE(stones(game("*4")), 14);
}

TEST_F(Compacting, ATrialThatOverflowsIsOnlyAFailedTrial) {
  EXPECT_LE(stones(game("1/(2^62)")), constructedStones(game("1/(2^62)")));
}

TEST_F(Compacting, LaterGamesTakeUnderAThirdOfTheStones) { expectMuchSmaller(2); }

using SlowCompacting = Compacting;
TEST_F(SlowCompacting, ManyLaterGamesTakeUnderAThirdOfTheStones) { expectMuchSmaller(20); }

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

TEST_F(Compacting, MinimalNamesWhatWasSearched) {
  EXPECT_EQ(checked(game("*2")).method,
            "from the atlas; minimal: no board within 8 x 8 has this value with 3 stones or fewer");
  EXPECT_FALSE(checked(game("{0,^*,+-1|-1,{*|-1}}")).minimal);
}

TEST_F(Compacting, SaysWhenNoCheckerboardIsKnown) {
  EXPECT_TRUE(contains(refusalOf([&] { checked(game("*9"), {.checkerboard = true}); }),
                       "limit no checkerboard position of this value is known"));
}

TEST_F(Compacting, PruningDoesNotDependOnEarlierWork) {
  const GameIds games = randomGames(store, 4, 2, 9);
  checked(games[0]);
  GameStore freshStore(budget);
  Workbench fresh(freshStore, std::make_shared<AtlasSource>());
  const GameId again = parseGame(fresh.store(), {text(games[1]), {}}).game;
  EXPECT_EQ(boardLine(checked(games[1]).layout.board),
            boardLine(built(fresh, again, Strategy::Compact).layout.board));
}

}  // namespace
}  // namespace konane
