#include "compiler/game/families.hpp"
#include "compiler/pipeline/given_board.hpp"
#include "compiler/pipeline/workspace.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

class Compacting : public WithGames {
 protected:
  CompactBoard checked(Game value, BoardNeeds needs = {}) {
    CompactBoard result = compactor_.compile(value, needs);
    EXPECT_EQ(text(Solver(store).solve(result.board.padded(result.edges == 0 ? 2 : 0))), text(value));
    EXPECT_EQ(boardLine(result.board).find('#'), std::string::npos);
    EXPECT_TRUE(!needs.edgeFree || result.edges == 0) << text(value);
    EXPECT_TRUE(!needs.checkerboard || result.board.isCheckerboard()) << text(value);
    return result;
  }
  int stones(Game value) { return checked(value).board.stoneCount(); }
  int constructedStones(Game value) { return constructedSubject(store, value).layout.board.stoneCount(); }

  void expectHalved(std::size_t count) {
    int compact = 0;
    int plain = 0;
    for (const int day : {4, 5}) {
      for (const Game value : randomGames(store, day, count, 8)) {
        if (atlas_.get().findBoard(store, value, {})) continue;
        const int size = stones(value);
        EXPECT_LE(size, constructedStones(value));
        compact += size;
        plain += constructedStones(value);
      }
    }
    EXPECT_GT(compact, 0);
    EXPECT_LE(2 * compact, plain);
  }

 private:
  LazyAtlas atlas_;
  Compactor compactor_{store, atlas_.get()};
};

TEST_F(Compacting, DayTwoTakesAtMostFiveStones) {
  for (const Game value : gamesBornBy(store, 2)) {
    EXPECT_LE(stones(value), 5);
    EXPECT_TRUE(checked(value).minimal);
    checked(value, {.edgeFree = true});
    checked(value, {.checkerboard = true});
  }
}

TEST_F(Compacting, DayThreeStaysUnderItsCeilings) {
  std::vector<int> sizes;
  int total = 0;
  for (const Game value : gamesBornBy(store, 3)) {
    sizes.push_back(stones(value));
    total += sizes.back();
    EXPECT_LE(sizes.back(), constructedStones(value)) << text(value);
  }
  std::ranges::sort(sizes);
  EXPECT_LE(total, 40'000);
  EXPECT_LE(sizes[sizes.size() / 2], 12);
  EXPECT_LE(sizes.back(), 250);
}

TEST_F(Compacting, NamedGamesStayUnderTheirCeilings) {
  EXPECT_LE(stones(game("{0,^*,+-1|-1,{*|-1}}")), 100);
  EXPECT_LE(stones(game("*4")), 100);
}

TEST_F(Compacting, ATrialThatOverflowsIsOnlyAFailedTrial) {
  EXPECT_LE(stones(game("1/(2^62)")), constructedStones(game("1/(2^62)")));
}

TEST_F(Compacting, LaterGamesTakeAtMostHalfTheStones) { expectHalved(2); }

using SlowCompacting = Compacting;
TEST_F(SlowCompacting, ManyLaterGamesTakeAtMostHalfTheStones) { expectHalved(20); }

TEST_F(SlowCompacting, DayThreeCanBeEdgeFree) {
  for (const Game value : gamesBornBy(store, 3)) checked(value, {.edgeFree = true});
}

TEST_F(Compacting, SumsAreSetApartOnOneBoard) {
  for (const char* written : {"100+-1", "-40 + ^*", "17 + 1/4", "-9 + *3"}) {
    for (const BoardNeeds needs : {BoardNeeds{}, BoardNeeds{true, false}, BoardNeeds{true, true}}) {
      const CompactBoard sum = checked(game(written), needs);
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
  const Games games = randomGames(store, 4, 2, 9);
  checked(games[0]);
  Workspace fresh;
  const Game again = parseGame(fresh.store(), {text(games[1]), {}}).game;
  EXPECT_EQ(boardLine(checked(games[1]).board), boardLine(fresh.compactor().compile(again, {}).board));
}

}  // namespace
}  // namespace konane
