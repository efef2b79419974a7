#include "compiler/rules/moves.hpp"

#include "tests/support/fixture.hpp"

namespace konane {
namespace {

std::string movesOf(const std::string& rows, Content colour) {
  std::string all;
  for (const Move move : legalMoves(parseBoard(rows), colour)) all += moveText(move) + ";";
  return all;
}

TEST(Moves, AStoneMayStopAfterAnyJump) {
  EXPECT_EQ(movesOf("xo.o.o", Content::Black), "0,0-2,0;0,0-4,0;");
  EXPECT_EQ(movesOf("xo.o.o", Content::White), "");
}

TEST(Moves, AStoneNeitherTurnsNorLandsOnABlockedCell) {
  EXPECT_EQ(movesOf("...|..o|xo.", Content::Black), "0,0-2,0;");
  EXPECT_EQ(movesOf(".xo#", Content::Black), "");
  EXPECT_EQ(movesOf(".xo#", Content::White), "2,0-0,0;");
}

TEST(Moves, PlayingRemovesEveryStoneJumped) {
  Board board = parseBoard("xo.o..|.xo...");
  for (const Move move : parseMoves("0,1-4,1 2,0-0,0")) playMove(board, move);
  EXPECT_EQ(boardLine(board), "....x.|o.....");
}

TEST(Moves, AnIllegalOneLeavesTheBoardAlone) {
  const Board start = parseBoard("xo.x..|......");
  for (const char* move : {"0,1-4,1", "0,1-1,1", "0,1-2,0", "2,1-4,1", "0,1-0,3", "0,1-0,1", "0,1"}) {
    Board board = start;
    EXPECT_THROW(playMove(board, parseMove(move)), Error) << move;
    EXPECT_EQ(board, start);
  }
}

}  // namespace
}  // namespace konane
