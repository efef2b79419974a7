#include "compiler/game/families.hpp"
#include "compiler/strategy/carvalho_santos.hpp"
#include "konane/konane.hpp"
#include "layout/board/board_text.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/naive_solver.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

constexpr const char* kExample = "{0,^*,+-1|-1,{*|-1}}";

class Constructing : public WithGames {
 protected:
  Board boardFor(GameId value) { return built(known, value).layout.board; }

  /// Returns the stones of all the boards.
  int expectSolvedBack(const GameIds& games, int padding = 0) {
    int stones = 0;
    for (const GameId value : games) {
      const Board board = boardFor(value);
      EXPECT_EQ(solved(padded(board, padding)), text(value));
      stones += board.stoneCount();
    }
    return stones;
  }
};

TEST_F(Constructing, AllOfDayThreeSolvesBack) { EXPECT_LE(expectSolvedBack(gamesBornBy(store, 3)), 395'000); }

TEST_F(Constructing, PaddingKeepsTheValue) {
  EXPECT_GT(expectSolvedBack(gamesBornBy(store, 3), 4), 0);
  EXPECT_GT(expectSolvedBack(randomGames(store, 4, 30, 1), 1), 0);
}

TEST_F(Constructing, RandomGamesOfDaysFourAndFiveSolveBack) {
  for (const int day : {4, 5}) EXPECT_GT(expectSolvedBack(randomGames(store, day, 60, 2)), 0);
}

using SlowConstructing = Constructing;
TEST_F(SlowConstructing, ManyLaterGamesSolveBack) {
  for (const int day : {4, 5, 6}) EXPECT_GT(expectSolvedBack(randomGames(store, day, 400, 3)), 0);
}

TEST_F(Constructing, NamedGamesSolveBackWithinTheirCeilings) {
  for (const auto& [written, ceiling] :
       std::vector<std::pair<const char*, int>>{{"1/2", 4},
                                                {"^", 3},
                                                {"*2", 105},
                                                {kExample, 396},
                                                {"*4", 2069},
                                                {"*6", 22361},
                                                {"+-20", 87},
                                                {"{5,{7|2}|-3,{-1|-6}}", 709},
                                                {"7", 15},
                                                {"-7", 15},
                                                {"1/1024", 221},
                                                {"1/(2^60)", 1521}}) {
    EXPECT_LE(expectSolvedBack({game(written)}), ceiling) << written;
  }
  EXPECT_LE(boundsOf(boardFor(game(kExample))).area(), 2150);
}

TEST_F(Constructing, HotGamesWithLargeIntegersSolveBack) {
  EXPECT_GT(
      expectSolvedBack({game("+-100"), game("{{75/2|-5},{{34^|30},{40*|26}|17}||-39|-40}"), game("{200|-3}"),
                        game("{100,{120|90}|0}"), game("{50,{70|20}|-30,{-10|-60}}")}),
      0);
}

TEST_F(Constructing, TheNaiveSolverConfirmsDayTwo) {
  for (const GameId value : gamesBornBy(store, 2)) {
    const Board board = boardFor(value);
    if (board.stoneCount() < 80) {
      EXPECT_EQ(text(solveNaively(store, board)), text(value));
    }
  }
}

TEST_F(Constructing, ALongChainTakesCellsInProportion) {
  EXPECT_LE(2 * boundsOf(boardFor(game("1/(2^60)"))).area(), 5 * boundsOf(boardFor(game("1/(2^30)"))).area());
}

TEST_F(Constructing, AVeryLongChainIsFoldedAndKeepsItsExchanges) {
  const BuiltBoard subject = built(known, game("^150"));
  const std::vector<Subgame>& subgames = subject.layout.subgames;
  EXPECT_EQ(solved(subject.layout.board), text(game("^150")));
  for (const Subgame& subgame : std::span(subgames).subspan(1)) {
    const Subgame& parent = subgames.at(subgame.parent);
    EXPECT_LT(&parent, &subgame);
    EXPECT_TRUE(parent.region.contains(subgame.region));
    EXPECT_EQ(
        std::ranges::count(store.options(subject.games[static_cast<std::size_t>(parent.node)], subgame.mover),
                           subject.games[static_cast<std::size_t>(subgame.node)]),
        1);
  }
}

TEST_F(Constructing, ALargeLeadIsSetAside) {
  for (const char* written : {"200+*3", "-200+*3", "{230|{210|205}}", "-401/2"})
    EXPECT_LE(expectSolvedBack({game(written)}), 1000) << written;
}

TEST_F(Constructing, ThePlanPredictsTheSize) {
  for (const char* written : {kExample, "*5", "+-20", "1/1024"}) {
    const double predicted = planGame(store, GameGraph(store, game(written))).predictStones()[0];
    EXPECT_NEAR(predicted / boardFor(game(written)).stoneCount(), 1, 0.5) << written;
  }
}

TEST_F(Constructing, NoBoardIsRefusedByALimitThatItMeets) {
  GameIds games = randomGames(store, 5, 100, 4);
  for (const char* written : {"*6", "+-200", "1/(2^40)", "^100", "{90,{70|20}|-30,{-10|-60}}", "{0|-300}"})
    games.push_back(game(written));
  for (const GameId value : games) {
    Session tight({.maxStones = static_cast<std::uint64_t>(boardFor(value).stoneCount())});
    EXPECT_EQ(refusalOf([&] { tight.layOut(tight.parse(text(value))); }), "accepted") << text(value);
  }
}

TEST_F(Constructing, EachExchangeIsLegalAndReachesItsOption) {
  const BuiltBoard subject = built(known, game(kExample));
  EXPECT_EQ(std::ssize(subject.layout.stones), subject.layout.board.stoneCount());
  std::vector<Board> reached{subject.layout.board};
  for (int index = 1; index < std::ssize(subject.layout.subgames); ++index) {
    const Subgame& subgame = subject.layout.subgames[index];
    Board board = reached[subgame.parent];
    for (const auto& run : subgame.exchange) board.play(run);
    EXPECT_EQ(solved(board), text(subject.games[static_cast<std::size_t>(subgame.node)]));
    reached.push_back(board);
  }
  EXPECT_GT(reached.size(), 10U);
}

TEST_F(Constructing, DamagingAnyKindOfGadgetChangesTheValue) {
  const GameId value = game("{2,{3|1}|-2,{-1|-3}}");
  const Construction layout = built(known, value).layout;
  for (const Gadget gadget : {Gadget::FocalPoint, Gadget::Lane, Gadget::RubberBand, Gadget::Taps,
                              Gadget::TurningPoint, Gadget::Guard, Gadget::Ending}) {
    const bool changes = std::ranges::any_of(layout.stones, [&](const Spot& stone) {
      Board damaged = layout.board;
      damaged.set(stone.cell, Content::Empty);
      return stone.gadget == gadget && solver.solve(damaged) != value;
    });
    EXPECT_TRUE(changes) << "gadget " << static_cast<int>(gadget);
  }
}

}  // namespace
}  // namespace konane
