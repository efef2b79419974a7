#include "compiler/explain/strategy_finder.hpp"

#include <random>

#include "tests/support/command_test.hpp"
#include "tests/support/figures.hpp"

namespace konane {
namespace {

/// Checks by the rules alone that the strategy answers every move, and so ends with the loser unable to move.
void expectWhole(const WinningStrategy& strategy, const Board& start) {
  const Player loser = opponent(strategy.winner);
  ASSERT_EQ(strategy.opening.has_value(), strategy.first == strategy.winner);
  const auto afterOwn = [&](const Board& board, Move move) {
    EXPECT_EQ(std::ranges::count(board.moves(strategy.winner), move), 1);
    return after(board, move);
  };
  EXPECT_EQ(strategy.positions.at(0).board, strategy.opening ? afterOwn(start, *strategy.opening) : start);
  std::set<std::string> boards;
  for (const WinningStrategy::Position& position : strategy.positions) {
    EXPECT_TRUE(boards.insert(position.board.text()).second);
    std::vector<Move> replies;
    for (const auto& [reply, answer, next] : position.lines) {
      replies.push_back(reply);
      EXPECT_EQ(strategy.positions.at(next).board, afterOwn(after(position.board, reply), answer));
    }
    EXPECT_EQ(replies, position.board.moves(loser)) << start.text();
  }
}

TEST(WinningStrategies, AnswerEveryMoveToTheEnd) {
  std::mt19937 random(40);
  Session session;
  std::size_t joined = 0;
  for (int count = 0; count < 200; ++count) {
    Board board(5, 4);
    boundsOf(board).forEach([&](Cell cell) {
      if (random() % 3 != 0)
        board.set(cell,
                  (cell.x + cell.y + int{random() % 9 == 0}) % 2 == 0 ? Content::Black : Content::White);
    });
    for (const Player first : kPlayers) {
      const WinningStrategy strategy = session.winningStrategy(board, first, 20);
      expectWhole(strategy, board);
      for (const WinningStrategy::Position& position : strategy.positions) joined += position.lines.size();
      joined -= strategy.positions.size() - 1;
    }
  }
  EXPECT_GT(joined, 20U);
}

using Solutions = CommandTest;

TEST_F(Solutions, NameEachReplyAndAreCutAtTheirDepth) {
  EXPECT_EQ(run("konane solve -b .xo.o. --moves"),
            "^*\nLeft   1,0-3,0  loses  *  beaten by 4,0-2,0\nLeft   1,0-5,0  wins   0\nRight  2,0-0,0  wins "
            "  0\n\n"
            "If Left starts, Left wins by 1,0-5,0, and Right has no move.\n\n"
            "If Right starts, Right wins by 2,0-0,0, and Left has no move.\n");
  EXPECT_EQ(
      run("konane solve -b .xo.o. --moves --json | jq -c '.moves[0].reply, .strategies[1]'"),
      "\"4,0-2,0\"\n"
      R"({"first":"R","winner":"R","opening":"2,0-0,0","positions":[{"board":"o...o.","cut":false,"lines":[]}]})"
      "\n");
  EXPECT_EQ(run("konane solve --opening 4x4 --outcome --moves --depth 1 --cells a1 | sed -n 5,7p"),
            "If Left starts, Right wins. The board is A.\n  A  if b1-b3 then c1-c3, and so on\n"
            "  This is cut at depth 1; --depth 2 shows more.\n");
  EXPECT_EQ(run("konane solve --opening 6x6 --outcome --moves --json | jq '[.strategies[] | "
                "[.positions[].lines[]] | length] | min > 3 and max <= 40'"),
            "true\n");
  EXPECT_TRUE(contains(run("konane solve -b .xo. --depth 1"), "which only --moves prints"));
}

using SolutionFigures = FigureTest;

TEST_F(SolutionFigures, LeadFromLetterToLetterAndFitAPage) {
  EXPECT_EQ(
      words("board: opening 4x4\nfigure: {view: winning-strategy, first: right, cells: a1, coordinates: "
            "false}"),
      "[White starts:][Black wins, see A][if c1-c3,][b1-b3, see B][A][if b4-b2,][c4-c2 wins][B][Black’s "
      "move][White’s move][captured]");
  EXPECT_TRUE(notices.empty());
  const Box page = draw("board: opening 6x6\nfigure: {view: winning-strategy}").bounds();
  EXPECT_LE(page.width(), kTextWidth);
  EXPECT_LE(page.height(), 550);
  EXPECT_TRUE(contains(notices.at(0), "is cut at depth"));
}

}  // namespace
}  // namespace konane
