#include "compiler/construct/planner.hpp"
#include "compiler/game/families.hpp"
#include "compiler/pipeline/given_board.hpp"
#include "compiler/rules/moves.hpp"
#include "compiler/solver/naive_solver.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

constexpr const char* kExample = "{0,^*,+-1|-1,{*|-1}}";

class Constructing : public WithGames {
 protected:
  Board boardFor(Game value) { return constructedSubject(store, value).layout.board; }

  /// Returns the stones of all the boards.
  int expectSolvedBack(const Games& games, int padding = 0) {
    int stones = 0;
    for (const Game value : games) {
      const Board board = boardFor(value);
      EXPECT_EQ(solved(board.padded(padding)), text(value));
      stones += board.stoneCount();
    }
    return stones;
  }
};

TEST_F(Constructing, AllOfDayThreeSolvesBack) { EXPECT_LE(expectSolvedBack(gamesBornBy(store, 3)), 680'000); }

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
       std::vector<std::pair<const char*, int>>{{"1/2", 73},
                                                {"^", 123},
                                                {"*2", 460},
                                                {kExample, 600},
                                                {"*4", 3000},
                                                {"*6", 65'794},
                                                {"+-20", 457},
                                                {"{5,{7|2}|-3,{-1|-6}}", 1340},
                                                {"7", 15},
                                                {"-7", 15},
                                                {"1/1024", 500},
                                                {"1/(2^60)", 3000}}) {
    EXPECT_LE(expectSolvedBack({game(written)}), ceiling) << written;
  }
  EXPECT_LE(boardFor(game(kExample)).bounds().area(), 3300);
}

TEST_F(Constructing, HotGamesWithLargeIntegersSolveBack) {
  EXPECT_GT(
      expectSolvedBack({game("+-100"), game("{{75/2|-5},{{34^|30},{40*|26}|17}||-39|-40}"), game("{200|-3}"),
                        game("{100,{120|90}|0}"), game("{50,{70|20}|-30,{-10|-60}}")}),
      0);
}

TEST_F(Constructing, TheNaiveSolverConfirmsDayTwo) {
  for (const Game value : gamesBornBy(store, 2)) {
    const Board board = boardFor(value);
    if (board.stoneCount() < 80) {
      EXPECT_EQ(text(solveNaively(store, board)), text(value));
    }
  }
}

TEST_F(Constructing, ALongChainTakesCellsInProportion) {
  EXPECT_LE(2 * boardFor(game("1/(2^60)")).bounds().area(), 5 * boardFor(game("1/(2^30)")).bounds().area());
}

TEST_F(Constructing, ThePlanPredictsTheSize) {
  for (const char* written : {kExample, "*5", "+-20", "1/1024"}) {
    const GamePlan plan = planGame(store, game(written));
    const double predicted = plan.plan.predictStones()[static_cast<std::size_t>(plan.root)];
    EXPECT_NEAR(predicted / boardFor(game(written)).stoneCount(), 1, 0.5) << written;
  }
}

TEST_F(Constructing, EachExchangeIsLegalAndReachesItsOption) {
  const Subject subject = constructedSubject(store, game(kExample));
  EXPECT_EQ(std::ssize(subject.layout.stones), subject.layout.board.stoneCount());
  std::vector<Board> reached{subject.layout.board};
  for (int index = 1; index < std::ssize(subject.layout.subgames); ++index) {
    const Subgame& subgame = subject.layout.subgames[index];
    Board board = reached[subgame.parent];
    for (const auto& run : subgame.exchange) playMove(board, {run.from, run.to});
    EXPECT_EQ(solved(board), text(subject.gameOf(index)));
    reached.push_back(board);
  }
  EXPECT_GT(reached.size(), 10U);
}

TEST_F(Constructing, DamagingAnyKindOfGadgetChangesTheValue) {
  const Game value = game("{2,{3|1}|-2,{-1|-3}}");
  const Construction layout = constructedSubject(store, value).layout;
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
