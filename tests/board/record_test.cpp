#include "konane/record.hpp"

#include "tests/support/fixture.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

std::string told(const Record& record) {
  std::string text = boardLine(record.start) + " " + playerLetter(record.first);
  for (const Move move : record.moves) text += " " + moveName(move, record.names);
  return text;
}

/// Writes a whole game in which a black stone and the one to its right are removed. `origin` is added to each
/// cell.
std::string randomGame(Random& random, const std::string& size, Cell removed, CellNames names,
                       Cell origin = {}) {
  Board board =
      Board::parse(fmt::format("opening {} {} {}", size, cellText(removed), cellText(removed + kEast)));
  std::string written = cellName(removed + origin, names) + " " + cellName(removed + kEast + origin, names);
  for (Player player = Player::Left; !board.moves(player).empty(); player = opponent(player)) {
    const std::vector<Move> moves = board.moves(player);
    const Move move = moves[random.below(static_cast<int>(moves.size()))];
    board.play(move);
    written += " " + moveName({move.from + origin, move.to + origin}, names);
  }
  return written;
}

TEST(Records, AreReadAsPeopleWriteThem) {
  for (const std::string written :
       {"b3 c3 b1-b3 c1-c3", "1. b3 c3\r\n2. b1-b3 c1-c3\r\n", "\uFEFF1.B3 2.C3 3.B1xB3 4.C1xC3 0-1",
        "1) b3, c3; 2) b1–b3!? c1→c3??",
        "[Event \"A\"]\n# A comment.\n1. b3 {the (usual) one} 1... c3 2. b1b3 (or d1-d3) c1 - c3 // b5.",
        "Black removes b3\nWhite removes c3\nBlack: b1 to b3\nWhite: c1->c3\nBlack resigns",
        "b3 c3\n1. b1-b3 c1-c3", "ｂ３　ｃ３ b1:b3\tc1-c3", "b1-b3 c1-c3",
        "Move 1: b3-c3\nMove 2: b1-b3, c1-c3\nBlack resigned", "b3 c3 [b1-b3] [c1-c3]",
        "1. (b3 c3) 2. (b1-b3) {Good.} 3. (c1-c3)", "[b3, c3, b1-b3, c1-c3]",
        R"(["b3", "c3", "b1-b3", "c1-c3"])", "Black: Kai\nWhite: Noe\nb3 c3\nb1 b3\nc1 c3\nGame over",
        R"([{"from": "b1", "to": "b3"}, {"from": "c1", "to": "c3"}])",
        "opening 4x4 centre\nb3 c3 b1-b3 c1-c3"}) {
    EXPECT_EQ(told(Record::parse(written, "4x4")), "xoxo|o..x|xoxo|oxox L b1-b3 c1-c3") << written;
  }
  for (const std::string written :
       {"1,2 2,2 1,0-1,2 2,0-2,2", "1. (1, 2) (2, 2) 2. (1,0)-(1,2), (2,0)->(2,2)",
        "((1, 0), (1, 2))\n((2, 0), (2, 2))", "(1, 0, 1, 2)\n(2, 0, 2, 2)",
        "[((1, 2), (1, 2)), ((2, 2), (2, 2)), ((1, 0), (1, 2)), ((2, 0), (2, 2))]",
        "[[1,0],[1,2]] [[2,0],[2,2]]", "1 0 1 2\n2,0,2,2", "('B', (1, 0), (1, 2))\n('W', (2, 0), (2, 2))",
        "[\n [\n  [\n   1,\n   0\n  ],\n  [\n   1,\n   2\n  ]\n ],\n [[2, 0], [2, 2]]\n]",
        "[1, 0]-[1, 2] [2, 0]-[2, 2]"})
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
             {"b3 c3 h8-h6",
              "1:7: the cell h8 is off the board, which runs from a1 to d4; a1 is the bottom left cell, and "
              "rows are counted upward"},
             {"b4-b2",
              "1:1: the move b4-b2 is not legal: there is no enemy stone on b3; a1 is the bottom left cell, "
              "and rows are counted upward"},
             {"b3 c3 {from b1 up to b3: b1-b3}",
              "1:7: this is read as a comment, and the record has no move outside its comments; write a move "
              "as in d6-d4"},
             {"b3 c3\n#2 b1-b3",
              "2:1: this is read as a comment, and the record has no move outside its comments; write a move "
              "as in d6-d4"},
             {"opening 6x6\nc4 d4", "1:1: the record states the opening '6x6', but '4x4' is given"},
             {"b3 c3 White b1-b3", "1:13: this is given as White's, but the stone on b1 is Black's"},
             {"My game\nb3 c3", "1:1: 'my' is not a move; put a comment in braces, or after #"},
             {"[b1-b3] [c1-c3, forced]",
              "1:9: these brackets start with a move, but hold more than moves; leave the rest out"},
             {"((1,0),(1,2)) ((2,0),(2,2),0.5)",
              "1:15: these brackets start with a move, but hold more than moves; leave the rest out"},
             {"(3,3) (3,2) (3,1)-(3,3) (4,2)-(4,4)",
              "1:1: the record seems to count from 1, but a cell is read as (column, row), counted from 0 at "
              "the bottom left; take 1 from each of its numbers"},
             {"b3 c3 {oops", "1:7: this comment is never closed"},
             {"", "1:1: the record has no moves"}}) {
    EXPECT_EQ(refusalOf([text = written] { Record::parse(text, "4x4"); }), message);
  }
}

TEST(Records, JoinTheJumpsOfOneMove) {
  const Board board = Board::parse("xo.o.|ox...");
  EXPECT_EQ(told(Record::parse("1. a2-c2 c2-e2 a1-c1", board)), "xo.o.|ox... L a2-e2 a1-c1");
  EXPECT_TRUE(Record::parse("1. a2-c2 c2-e2", board).notes.empty());
  EXPECT_EQ(Record::parse("1. a2-c2 2. c2-e2", board).notes,
            std::vector<std::string>{"a2-c2 and c2-e2 are read as one move, though their numbers differ"});
  EXPECT_TRUE(
      contains(refusalOf([] { Record::parse("a1-c1 c1-c3", Board::parse("...|..o|xo.")); }), "White's turn"));
}

TEST(Records, TellOfACommentThatLooksLikeAMove) {
  const Record record = Record::parse("b3 c3 b1-b3 {or perhaps d3-b3}\n(c1-c3)", "4x4");
  EXPECT_EQ(record.moves.size(), 1U);
  EXPECT_EQ(record.notes,
            std::vector<std::string>{"'(c1-c3)' in line 2 is read as a comment, and not played"});
}

TEST(Records, WithoutRemovalsKeepTheOpeningsColours) {
  EXPECT_EQ(told(Record::parse("b2-b4 a2-a4", "4x4 corner")),
            boardLine(Board::parse("opening 4x4 corner")) + " R b2-b4 a2-a4");
}

TEST(Records, MayStateTheirOpening) {
  for (const std::string line :
       {"opening 4x4\n", "Size: 4 × 4\n", "4x4 ", "[SZ \"4\"]\n", "Size: 4\n", "[Board \"3\"]\n4x4\n",
        "opening 4x4 centre\n", "[Board \"4x4\"]\n", "# A game.\nOpening 4x4 b3 c3\n", "opening 4x4 1. "}) {
    const Record record = Record::parse(line + "b3 c3 b1-b3");
    EXPECT_EQ(record.opening, "4x4 a1=white b3 c3") << line;
    EXPECT_FALSE(record.isSizeAssumed);
  }
  EXPECT_EQ(Record::parse("opening 4x4\na2-a4", "4x4 corner a1=black").opening, "4x4 a1=black a4 b4");
  EXPECT_TRUE(contains(refusalOf([] { Record::parse("opening 4x4\na1-c1", Board::parse("xo.")); }),
                       "needs no other board"));
}

TEST(Records, AreTakenToBeOnTheUsualBoardOnlyIfNothingSpeaksAgainstIt) {
  for (const std::string usual : {"d5 e5 b5-d5", "e4 e5", "a1 b1 a3-a1 b3-b1", "7,7 7,6", "b5-d5"})
    EXPECT_TRUE(Record::parse(usual).isSizeAssumed) << usual;
  for (const auto& [written, message] :
       Cases{{"c4 d4 a4-c4",
              "1:1: the removals c4 and d4 are neither central nor in a corner of 8 x 8, where a1 is the "
              "bottom left cell, and rows are counted upward; state the size"},
             {"{A game on 6 × 6.} a1 b1", "this comment speaks of 6x6"},
             {"j10 i10", "8 x 8 is only assumed"},
             {"(4,4) (4,5)", "(column, row), counted from 0 at the bottom left"}})
    EXPECT_TRUE(contains(refusalOf([text = written] { Record::parse(text); }), message));
}

TEST(Records, OfAFinishedGameOnASmallerBoardNeedTheirSize) {
  Random random(35);
  for (int round = 0; round < 40; ++round) {
    const std::string size = fmt::format("{0}x{0}", 4 + round % 4);
    const std::string written = randomGame(random, size + " a1=black", {0, 0}, CellNames::Algebraic);
    EXPECT_TRUE(contains(refusalOf([&] { Record::parse(written); }), "so 8 x 8 is not assumed")) << written;
  }
}

TEST(Records, OfAFinishedGameOnTheUsualBoardNeedNoSize) {
  Random random(37);
  for (int round = 0; round < 40; ++round) {
    const CellNames names = round % 2 == 0 ? CellNames::Algebraic : CellNames::Numbers;
    EXPECT_TRUE(Record::parse(randomGame(random, "8x8", {3, 4}, names)).isSizeAssumed);
  }
}

TEST(Records, OfAFinishedGameThatCountsFromOneAreRefused) {
  Random random(36);
  for (int round = 0; round < 20; ++round) {
    const std::string written = randomGame(random, "6x6", {2, 3}, CellNames::Numbers, {1, 1});
    EXPECT_TRUE(contains(refusalOf([&] { Record::parse(written); }), "take 1 from each of its numbers"));
  }
}

TEST(Records, WithUnusualRemovalsSayHowCellsAreCounted) {
  EXPECT_TRUE(contains(
      refusalOf([] { Record::parse("(4,4) (4,5)", "8x8"); }),
      "take 1 from each of its numbers; if they are right, name them too, as in 'opening 8x8 4,4 4,5'"));
  EXPECT_EQ(Record::parse("a1 b1", "6x6 corner").opening, "6x6 a1=black a1 b1");
  EXPECT_TRUE(Record::parse("(4,4) (4,5)", "8x8 4,4 4,5").notes.empty());
  EXPECT_TRUE(contains(Record::parse("e5 e6", "8x8").notes.at(0), "rows are counted upward"));
  EXPECT_TRUE(
      contains(refusalOf([] { Record::parse("d5 e5", "8x8 corner"); }), "but the opening removes a8 and b8"));
}

TEST(Openings, StateTheirColouringAndTheirRemovals) {
  for (const auto& [written, rows] : Cases{{"7x6", "xoxoxox|oxoxoxo|xox.xox|oxo.oxo|xoxoxox|oxoxoxo"},
                                           {"5x4", "xoxox|ox.xo|xo.ox|oxoxo"},
                                           {"3x3", "xox|..o|xox"},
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
