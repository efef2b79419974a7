#include "compiler/strategy/checkerboard.hpp"

#include "compiler/game/families.hpp"
#include "compiler/verify/proof.hpp"
#include "layout/checkerboard/parts.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

/// Values one part by the exact solver, with Left as the mover.
class CheckerboardParts : public WithGames, public testing::WithParamInterface<int> {
 protected:
  /// The changes are made after the drawing, in its own coordinates.
  std::string valueWith(const std::vector<std::pair<Cell, Content>>& changes) {
    Board board = padded(Shape(shape).finish().board, 2);
    for (const auto& [cell, content] : changes) board.set(cell - shape.bounds.low + Cell{2, 2}, content);
    EXPECT_TRUE(board.isCheckerboard());
    return solved(board);
  }

  void drawForkWithLanes() {
    for (const int row : {-1, -3, -5}) pen.opponent({0, row});
    checkerboard::drawFork(pen, swing);
    checkerboard::drawBandedLane(pen.swapped().within(checkerboard::kLaneOfFork), 6, swing);
  }

  static constexpr Content kGone = Content::Empty;
  const int swing = GetParam();
  Shape shape;
  Pen pen{shape, Player::Left, Gadget::Lane};
};

TEST_P(CheckerboardParts, StairsAreWorthTheirMoves) {
  checkerboard::drawStairs(pen, swing);
  EXPECT_EQ(valueWith({}), "0");
  EXPECT_EQ(valueWith({{{0, 0}, Content::Black}}), std::to_string(swing));
}

TEST_P(CheckerboardParts, AWindowCostsTheSwingOnceEitherOfItsFirstStonesIsGone) {
  const int end = checkerboard::drawWindow(pen, swing);
  EXPECT_EQ(valueWith({}), "0");
  EXPECT_EQ(valueWith({{{0, 5}, kGone}}), std::to_string(1 - swing));
  std::vector<std::pair<Cell, Content>> gone;
  for (int row = 3; row < end; row += 2) {
    gone.emplace_back(Cell{0, row}, kGone);
    EXPECT_EQ(valueWith(gone), std::to_string(-swing)) << row;
  }
}

TEST_P(CheckerboardParts, AForkHoldsAThreatAndThenASwitch) {
  drawForkWithLanes();
  EXPECT_EQ(valueWith({}), "0");
  const std::vector<std::pair<Cell, Content>> arrived{
      {{0, -5}, kGone}, {{0, -3}, kGone}, {{0, -1}, kGone}, {{0, 0}, Content::Black}};
  auto threat = arrived;
  threat.insert(threat.end(), {{{-1, 1}, kGone}, {{-1, 0}, kGone}, {{-1, -1}, Content::Black}});
  EXPECT_EQ(valueWith(threat), std::to_string(swing - 2));
  auto left = arrived;
  left.insert(left.end(), {{{1, 0}, kGone}, {{2, 0}, kGone}});
  EXPECT_EQ(valueWith(left), fmt::format("{{{}|{}}}", swing, -swing - 1));
}

TEST_P(CheckerboardParts, TheBandGivesOneMoreThanTheSwingAtEachStop) {
  checkerboard::drawBandedLane(pen.swapped(), 6, swing);
  for (const int stop : {2, 4, 6})
    EXPECT_EQ(valueWith({{{1, stop}, kGone}, {{-2, stop}, kGone}, {{-3, stop}, Content::Black}}),
              std::to_string(swing + 1));
}

INSTANTIATE_TEST_SUITE_P(Swings, CheckerboardParts, testing::Values(5, 6, 9));

class Checkerboards : public WithGames {
 protected:
  Construction layOut(GameId value) {
    return checkerboardWithin(store, GameGraph(store, value), 100'000).value();
  }

  void expectProved(const GameIds& games) {
    for (const GameId value : games) {
      if (store.isInteger(value)) continue;
      const Board board = layOut(value).board;
      const Proof proof = checkedProof(store, {&board, {}, Relation::Equal, value, true}).value();
      EXPECT_TRUE(board.isCheckerboard() && proof.holds && proof.proved.edgeFree) << text(value);
    }
  }
};

TEST_F(Checkerboards, TheExactSolverConfirmsTheSmallest) {
  for (const char* written : {"*", "{1|0}", "-1/2"}) EXPECT_EQ(solved(layOut(game(written)).board), written);
}

TEST_F(Checkerboards, EveryGameOfDayTwoIsProved) { expectProved(gamesBornBy(store, 2)); }

TEST_F(Checkerboards, ALargeLeadAndALongChainAreProved) {
  expectProved({game("{300|{299|298}}"), game("1/64")});
}

TEST_F(Checkerboards, AnotherValueIsRefuted) {
  const Board board = layOut(game("{0,*|-1}")).board;
  for (const char* other : {"{0|-1}", "{*|-1}", "{0,*|0}"})
    EXPECT_FALSE(checkedProof(store, {&board, {}, Relation::Equal, game(other)}).value().holds) << other;
}

TEST_F(Checkerboards, EachExchangeLeadsToItsOption) {
  const GameGraph graph(store, game("{0,*|-1,{0|-2}}"));
  const Construction layout = layOut(graph.game(GameGraph::kRoot));
  std::vector<Board> boards{layout.board};
  for (const Subgame& subgame : std::span(layout.subgames).subspan(1)) {
    Board board = boards.at(subgame.parent);
    for (std::size_t index = 0; index < subgame.exchange.size(); ++index) {
      ASSERT_EQ(std::ranges::count(board.moves(subgame.playerOf(index)), subgame.exchange[index]), 1);
      board.play(subgame.exchange[index]);
    }
    const GameId option = graph.game(static_cast<GameGraph::Vertex>(subgame.node));
    EXPECT_TRUE(checkedProof(store, {&board, {}, Relation::Equal, option}).value().holds) << text(option);
    boards.push_back(std::move(board));
  }
  EXPECT_GE(boards.size(), 6U);
}

TEST_F(Checkerboards, TooManyStonesGiveNothing) {
  EXPECT_FALSE(checkerboardWithin(store, GameGraph(store, game("*2")), 400));
  EXPECT_FALSE(checkerboardWithin(store, GameGraph(store, game("*60")), 2'000'000));
  EXPECT_FALSE(checkerboardWithin(store, GameGraph(store, game("+-4000000000")), 2'000'000));
}

using SlowCheckerboards = Checkerboards;

TEST_F(SlowCheckerboards, LaterGamesAreProved) {
  expectProved(randomGames(store, 4, 6, 30));
  expectProved({game("*4"), game("{9,{12|3}|-4}")});
}

}  // namespace
}  // namespace konane
