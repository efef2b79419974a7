#include "base/text.hpp"
#include "tests/support/fixture.hpp"

namespace konane {
namespace {

using namespace std::string_literals;

TEST(BoardText, EverySpellingGivesTheSameBoard) {
  for (const std::string& spelling :
       {"xo.|.#x"s, "XO.\n.#X\n"s, "BW_\r\n_#b\r\n"s, "● ○ ·\n· # ●"s, "\n\n  x o .\n  . # x  \n\n"s,
        "\xEF\xBB\xBFxo.\r.#x"s, "x\to\t.|\n.\t#\tx"s, "\xFF\xFEx\0o\0.\0\n\0.\0#\0x\0"s}) {
    EXPECT_EQ(boardLine(Board::parse(normalizeText(spelling))), "xo.|.#x") << spelling;
  }
}

TEST(BoardText, CellsCountFromTheBottomLeft) {
  const Board board = Board::parse("..o|x..");
  EXPECT_EQ(board.at(parseCell("0,0")), Content::Black);
  EXPECT_EQ(board.at(parseCell("2,1")), Content::White);
  EXPECT_EQ(board.at({3, 0}), Content::Blocked);
  EXPECT_EQ(padded(board, 1).text(), ".....\n...o.\n.x...\n.....\n");
}

TEST(BoardText, RefusalsNameTheCauseAndThePlace) {
  for (const auto& [rows, message] : Cases{
           {"xo.\nxo", "2:1: row 2 has 2 cells, but row 1 has 3"},
           {"x0.",
            "1:2: '0' is not a cell; use x (black), o (white), . (empty) or # (blocked), or declare them "
            "with 'symbols', as in 'black=B white=W empty=O'"},
           {"xo\n\nox", "3:1: a blank line splits the board in two; give one board"},
           {"xo||ox", "1:4: there is no row before this '|'"},
           {"", "1:1: the board has no cells"},
       }) {
    EXPECT_EQ(refusalOf([&rows = rows] { Board::parse(rows); }), message);
  }
  EXPECT_TRUE(contains(refusalOf([] { Board::parse("xo\n.\xFF"); }), "2:2: "));
}

TEST(Board, KnowsACheckerboard) {
  EXPECT_TRUE(Board::parse("xo.|.xo").isCheckerboard());
  EXPECT_TRUE(Board::parse("ox.|.ox").isCheckerboard());
  EXPECT_FALSE(Board::parse("xx.").isCheckerboard());
  EXPECT_FALSE(Board::parse("x.o").isCheckerboard());
}

}  // namespace
}  // namespace konane
