#include "base/text.hpp"
#include "base/threads.hpp"
#include "compiler/atlas/atlas_file.hpp"
#include "compiler/game/families.hpp"
#include "compiler/search/atlas_builder.hpp"
#include "compiler/search/guided_search.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/naive_solver.hpp"
#include "tests/support/random_cases.hpp"
#include "tests/support/shell.hpp"

namespace konane {
namespace {

/// With empty cells added on each side whose edge the entry does not need.
Board withFreeSidesOpened(const AtlasEntry& entry) {
  Rect window = boundsOf(entry.board);
  const auto margin = [&](int side) { return (entry.edges >> side & 1) != 0 ? 0 : 3; };
  window.high = window.high + Cell{margin(0), margin(1)};
  window.low = window.low - Cell{margin(2), margin(3)};
  return cropped(entry.board, window);
}

class AtlasTest : public WithGames {
 protected:
  void expectNaiveSolverConfirms(std::size_t oneIn) {
    std::size_t seen = 0;
    for (const std::string_view value : builtInAtlas().values()) {
      if (seen++ % oneIn != 0) continue;
      for (const AtlasEntry& entry : builtInAtlas().storedUnder(value))
        ASSERT_EQ(solveNaively(store, withFreeSidesOpened(entry)), game(std::string(value))) << entry.text();
    }
    EXPECT_GT(seen, 5000U);
  }

  std::string grown(Atlas& atlas, int rounds, int threads) {
    useThreads(threads);
    buildAtlas(atlas, {3, 4, 9, rounds}, budget, [](const Atlas& /*sofar*/) {}, {roundForAtlas().tasks, 1});
    return atlasText(atlas);
  }
};

TEST_F(AtlasTest, TheNaiveSolverConfirmsASample) { expectNaiveSolverConfirms(10); }

using SlowAtlas = AtlasTest;
TEST_F(SlowAtlas, TheNaiveSolverConfirmsEveryEntry) { expectNaiveSolverConfirms(1); }

TEST_F(AtlasTest, TheShippedFileIsSmallAndSurvivesARoundTrip) {
  EXPECT_LT(builtInAtlasText().size(), 2'500'000U);
  EXPECT_TRUE(atlasText(parseAtlas(builtInAtlasText(), "", budget)) == builtInAtlasText());
}

TEST_F(AtlasTest, AnEntryGivesWayOnlyToASmallerOneOfEveryKindThatItServes) {
  Atlas atlas;
  const auto linesAfter = [&](const char* entry) {
    atlas.offer(store, game("*"), AtlasEntry::parse(entry));
    return join({atlas.lines().begin(), atlas.lines().end()}, " ");
  };
  EXPECT_EQ(linesAfter(".xo..\t-"), "*\t.xo..\t-");
  EXPECT_EQ(linesAfter("..xo.\t-"), "*\t.xo..\t-");
  EXPECT_EQ(linesAfter(".xo.\tW"), "*\t.xo.\tW *\t.xo..\t-");
  EXPECT_EQ(linesAfter(".xo.\t-"), "*\t.xo.\t-");
  EXPECT_EQ(linesAfter(".xo...\t@1,0"), "*\t.xo.\t- *\t.xo...\t@1,0");
}

TEST_F(AtlasTest, TheSearchRepeatsWhateverTheThreadsAndPauses) {
  Atlas straight;
  Atlas paused;
  const std::string halfway = grown(paused, 1, 2);
  Atlas resumed = parseAtlas(halfway, "", budget);
  const std::string whole = grown(straight, 2, 1);
  EXPECT_TRUE(grown(resumed, 2, 3) == whole);
  EXPECT_GT(whole.size(), halfway.size());
}

TEST_F(AtlasTest, ASearchForAValueRepeatsWhateverTheThreadsAndPauses) {
  Atlas start;
  const std::string first = grown(start, 0, 1);
  const auto searchedFrom = [&](const std::string& from, int rounds, int threads) {
    useThreads(threads);
    ValueSearch search(store, parseAtlas(from, "", budget), {game("{0,{1|*}|-1,{0|-2}}")}, 5);
    for (int round = 0; round < rounds; ++round)
      search.runRound({{assembleBoards, evolveTowardGoal, evolveTowardGoal}});
    return atlasText(search.atlas());
  };
  const std::string halfway = searchedFrom(first, 1, 2);
  EXPECT_TRUE(searchedFrom(halfway, 1, 3) == searchedFrom(first, 2, 1));
  EXPECT_GT(halfway.size(), first.size());
}

TEST_F(AtlasTest, TheExhaustiveSearchMissesNothingThatPlainEnumerationFinds) {
  Atlas atlas;
  grown(atlas, 0, 1);
  for (int code = 0; code < 13 * 13 * 13 * 8; ++code) {
    Board board(4, 3);
    for (int stone = 0, cells = code / 8; stone < 3; ++stone, cells /= 13) {
      const int index = cells % 13;
      if (index < 12)
        board.set({index % 4, index / 4}, (code >> stone & 1) != 0 ? Content::Black : Content::White);
    }
    ASSERT_LE(atlas.fewestStones(store, solveNaively(store, board), {}), board.stoneCount())
        << boardLine(board);
  }
}

TEST_F(AtlasTest, ABoardAlsoServesTheNegativeOfItsValue) {
  for (const GameId value : gamesBornBy(store, 3)) {
    for (const AtlasEntry& entry : builtInAtlas().entriesOf(store, value))
      ASSERT_EQ(solver.solve(entry.board), value);
    ASSERT_TRUE(builtInAtlas().smallest(store, value, {{.edgeFree = true}})) << text(value);
  }
}

TEST_F(AtlasTest, TheShippedAtlasHasKeptEveryValueOfItsExhaustiveSearch) {
  const Atlas atlas = parseAtlas(builtInAtlasText(), "", budget);
  const int most = atlas.history.exhausted.rbegin()->stones;
  Random random(4);
  for (int count = 0; count < 20'000; ++count) {
    const Board board = randomBoard(random, 3 + random.below(4), 2 + random.below(3), most - count % 2);
    if (board.stoneCount() > most) continue;
    ASSERT_LE(atlas.fewestStones(store, solveNaively(store, board), {}), board.stoneCount())
        << boardLine(board);
  }
}

TEST_F(AtlasTest, ABadFileIsRefusedWithItsLine) {
  EXPECT_EQ(refusalOf([&] { parseAtlas("konane-atlas\t4\n", "a.tsv", budget); }),
            "1:1: this is not an atlas of format 1 to 3, the ones that this version reads");
  EXPECT_EQ(refusalOf([&] { parseAtlas("konane-atlas\t1\n*\t.xo.\n", "a.tsv", budget); }),
            "2:0: an atlas line holds a value, a board and its use, apart by tabs");
}

TEST_F(AtlasTest, ABuildDropsNothingThatTheAtlasHeld) {
  const Atlas& before = builtInAtlas();
  Atlas atlas = before;
  buildAtlas(atlas, {3, 9, 1, 0}, budget, [](const Atlas& /*sofar*/) {});
  EXPECT_TRUE(std::ranges::includes(atlas.lines(), before.lines()));
  EXPECT_TRUE(contains(atlasText(atlas), "\nexhaustive\t3\t9\tall\nexhaustive\t7\t8\tall\n"));
}

/// Ends a search at its first look at the clock after so many steps, on any machine.
Budget budgetThatRunsOutAfter(std::uint64_t steps) {
  return Budget({.progress =
                     [steps](const Progress& progress) {
                       if (progress.steps > steps) throw Error(LimitKind::Time, "time is up");
                     }},
                std::make_shared<Cores>(1));
}

TEST_F(AtlasTest, ASearchForAValueKeepsWhatItsUnfinishedRoundHasFound) {
  Atlas start;
  grown(start, 0, 1);
  Budget brief = budgetThatRunsOutAfter(3'000'000);
  GameStore own(brief);
  ValueSearch search(own, start, {parseGame(own, {"{1|^*}", {}}).game}, 5);
  EXPECT_TRUE(search.runRound());
  EXPECT_TRUE(search.best());
  EXPECT_GT(search.atlas().values().size(), start.values().size());
  EXPECT_EQ(search.atlas().history.rounds, 1);
}

TEST_F(AtlasTest, AnUnfinishedExhaustiveSearchKeepsItsBoardsAndClaimsNothing) {
  Budget brief = budgetThatRunsOutAfter(20'000);
  Atlas atlas;
  Atlas saved;
  EXPECT_EQ(refusalOf([&] {
              buildAtlas(atlas, {9, 9}, brief, [&](const Atlas& sofar) { saved = sofar; });
            }),
            "limit time is up");
  EXPECT_FALSE(saved.values().empty());
  EXPECT_TRUE(saved.history.exhausted.empty());
}

TEST_F(AtlasTest, WritersThatShareAFileKeepEachOthersBoards) {
  const Shell shell;
  const std::string file = shell.path("new/a.tsv");
  constexpr int kWriters = 8;
  runOnDeepStacks(kWriters, [&](int writer) {
    std::string row;
    for (int value = 1; value <= 5 * kWriters; ++value) {
      row += "xo";
      if (value % kWriters == writer)
        mergeIntoFile(file, fmt::format("konane-atlas\t3\n{}\t{}.\tW\n", value, row));
    }
  });
  EXPECT_EQ(readAtlas(file).values().size(), 5U * kWriters);
  mergeIntoFile(file, "konane-atlas\t3\n1\txo..\tW\n2\txoxo.\t-\n");
  EXPECT_EQ(boardLine(readAtlas(file).smallest(store, game("1"), {})->board), "xo.");
}

}  // namespace
}  // namespace konane
