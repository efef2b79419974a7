#include "konane/record.hpp"

#include "tests/support/fixture.hpp"

namespace konane {
namespace {

std::string told(const Record& record) {
  std::string text = boardLine(record.start) + " " + playerLetter(record.first);
  for (const Move move : record.moves) text += " " + moveName(move, record.names);
  return text;
}

TEST(Records, AreReadAsPeopleWriteThem) {
  for (const std::string written :
       {"b3 c3 b1-b3 c1-c3", "1. b3 c3\r\n2. b1-b3 c1-c3\r\n",
        "\xEF\xBB\xBF"
        "1.B3 2.C3 3.B1xB3 4.C1xC3 0-1",
        "1) b3, c3; 2) b1–b3!? c1→c3??",
        "[Event \"A game\"]\n# A comment.\n1. b3 {the (usual) one} 1... c3 2. b1b3 (or d1-d3) c1 - c3 // Now "
        "b5.",
        "Black removes b3\nWhite removes c3\nBlack: b1 to b3\nWhite: c1->c3\nBlack resigns",
        "b3 c3\n1. b1-b3 c1-c3", "ｂ３　ｃ３ b1:b3\tc1-c3", "b1-b3 c1-c3"}) {
    EXPECT_EQ(told(Record::parse(written, "4x4")), "xoxo|o..x|xoxo|oxox L b1-b3 c1-c3") << written;
  }
  for (const std::string written :
       {"1,2 2,2 1,0-1,2 2,0-2,2", "1. (1, 2) (2, 2) 2. (1,0)-(1,2), (2,0)->(2,2)"})
    EXPECT_EQ(told(Record::parse(written, "4x4")), "xoxo|o..x|xoxo|oxox L 1,0-1,2 2,0-2,2") << written;
  EXPECT_EQ(told(Record::parse("a1-c1-e1", Board::parse("xo.o."))), "xo.o. L a1-e1");
  EXPECT_EQ(Record::parse("1. b3 c3 2. b1-b3 c1-c3", "4x4").numbers, (std::vector{2, 2}));
}

TEST(Records, TakeTheirColouringFromTheFirstStoneUnlessItIsStated) {
  EXPECT_EQ(told(Record::parse("a1 b1 a3-a1", "2x4")), "ox|xo|ox|.. L a3-a1");
  EXPECT_EQ(told(Record::parse("a1 b1 a3-a1", "2x4 a1=white")), "xo|ox|xo|.. R a3-a1");
  EXPECT_EQ(told(Record::parse("White a1 b1 a3-a1", "2x4")), "xo|ox|xo|.. R a3-a1");
}

TEST(Records, NameAFaultAtItsPlace) {
  for (const auto& [written, message] :
       Cases{{"b3 c3\nc1-c3", "2:1: it is Black's turn, but the stone on c1 is White's; is a move missing?"},
             {"1. b3 c3\n3. b1-b3", "2:4: the number 3 follows 1, so a move may be missing"},
             {"b3 c3 d1-d3", "1:7: the move d1-d3 is not legal: d3 is not empty"},
             {"1,2 2,2 3,0-3,2", "1:9: the move 3,0-3,2 is not legal: 3,2 is not empty"},
             {"b3 c3 b1-b3 c1-c3 b1-b3", "1:19: there is no stone on b1; is an earlier move missing?"},
             {"b3 d4",
              "1:4: the second stone that is removed must be beside the first, but d4 is not beside b3"},
             {"b3 b1-b3", "1:4: it is White's turn, but the stone on b1 is Black's; is a move missing?"},
             {"b3", "1:1: only one stone has been removed, and a game starts with two"},
             {"b3 c3 b1", "1:7: a move needs two cells, as in d6-d4, but b1 stands alone"},
             {"b3 c3 b1-", "1:7: this move has no cell to stop on"},
             {"b3 c3 b1-b3-d3", "1:7: the jumps of one move must all go the same way"},
             {"b3 c3 h8-h6", "1:7: the cell h8 is off the board, which runs from a1 to d4"},
             {"b3 c3 White b1-b3", "1:13: this is given as White's, but the stone on b1 is Black's"},
             {"My game\nb3 c3", "1:1: 'my' is not a move; put a comment in braces, or after #"},
             {"b3 c3 {oops", "1:7: this comment is never closed"},
             {"", "1:1: the record has no moves"}}) {
    EXPECT_EQ(refusalOf([text = written] { Record::parse(text, "4x4"); }), message);
  }
}

TEST(Openings, StateTheirColouringAndTheirRemovals) {
  for (const auto& [written, rows] : Cases{{"7x6", "xoxoxox|oxoxoxo|xo..xox|oxoxoxo|xoxoxox|oxoxoxo"},
                                           {"4 × 3", "xoxo|o..x|xoxo"},
                                           {"4X2 corner", "..xo|oxox"},
                                           {"4x2 a1=black full", "oxox|xoxo"},
                                           {"4x2 d1 d2", "xox.|oxo."}})
    EXPECT_EQ(boardLine(Board::parse("opening " + written)), rows);
  for (const std::string written :
       {"", "8", "1x8", "9999x9999", "4x4 middle", "4x4 a1", "4x4 a1 c1", "4x4 corner full", "4x4 e1 f1"})
    EXPECT_NE(refusalOf([&] { Board::parse("opening " + written); }), "accepted") << written;
}

TEST(NamesOfCells, AreReadBackBeyondTheAlphabet) {
  EXPECT_EQ(cellName({27, 9}, CellNames::Algebraic), "ab10");
  for (int x = 0; x < 800; ++x) EXPECT_EQ(parseCell(cellName({x, x}, CellNames::Algebraic)), (Cell{x, x}));
}

}  // namespace
}  // namespace konane
