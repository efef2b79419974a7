#include "layout/board/board_text.hpp"

#include "tests/support/fixture.hpp"

namespace konane {
namespace {

std::string movesOf(const std::string& rows, Player player) {
  std::string all;
  for (const Move move : Board::parse(rows).moves(player)) all += move.text() + ";";
  return all;
}

TEST(Moves, AStoneMayStopAfterAnyJump) {
  EXPECT_EQ(movesOf("xo.o.o", Player::Left), "0,0-2,0;0,0-4,0;");
  EXPECT_EQ(movesOf("xo.o.o", Player::Right), "");
}

TEST(Moves, AStoneNeitherTurnsNorLandsOnABlockedCell) {
  EXPECT_EQ(movesOf("...|..o|xo.", Player::Left), "0,0-2,0;");
  EXPECT_EQ(movesOf(".xo#", Player::Left), "");
  EXPECT_EQ(movesOf(".xo#", Player::Right), "2,0-0,0;");
}

TEST(Moves, PlayingRemovesEveryStoneJumped) {
  Board board = Board::parse("xo.o..|.xo...");
  for (const Move move : parseMoves("0,1-4,1 2,0-0,0")) board.play(move);
  EXPECT_EQ(boardLine(board), "....x.|o.....");
}

TEST(Moves, AnIllegalOneLeavesTheBoardAlone) {
  const Board start = Board::parse("xo.x..|......");
  for (const char* move : {"0,1-4,1", "0,1-1,1", "0,1-2,0", "2,1-4,1", "0,1-0,3", "0,1-0,1", "0,1"}) {
    Board board = start;
    EXPECT_THROW(board.play(parseMove(move)), Error) << move;
    EXPECT_EQ(board, start);
  }
}

}  // namespace
}  // namespace konane
