#include "layout/board/board_reader.hpp"

#include "base/text.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

std::string reading(const std::string& text, const char* symbols = "") {
  std::string rows;
  const std::string refusal = refusalOf([&] { rows = boardLine(Board::parse(text, symbols)); });
  return rows.empty() ? refusal : rows;
}

TEST(BoardReader, ReadsWhatOtherProgramsPrint) {
  for (const char* text : {"xo./..x",
                           "xo-\n--x",
                           "x,o,.\n.,.,x",
                           "x, o, .\n., ., x,",
                           "x,o,\n,,x",
                           "\"x\";\"o\";\"\"\n;;x",
                           "x,o,.;.,.,x",
                           "xo.,..x",
                           "x|o|.\n.|.|x",
                           "| x | o |   |\n|   |   | x |",
                           "x\to\t\n\t\tx\n",
                           "\tx\to\t.\t\n\t.\t.\tx",
                           "\txo.\n\t..x\n\t",
                           R"(["xo.", "..x"])",
                           "[['x', 'o', None],\n ['', ' ', 'x'],]",
                           "[xo., ..x]",
                           R"(["\u25cf\u25cb.", "..\u25cf"])",
                           "  a b c\n2 x o . 2\n1 . . x 1\n  a b c",
                           "  012\n1 xo.\n0 ..x",
                           "+---+\n|xo.|\n|..x|\n+---+",
                           "┌─┬─┬─┐\n│x│o│ │\n├─┼─┼─┤\n│ │ │x│\n└─┴─┴─┘",
                           "|   | a | b | c |\n|---|---|---|---|\n| 2 | x | o | . |\n| 1 | . | . | x |",
                           ",A,B,C\n1,x,o,\n2,,,x",
                           "⚫\uFE0F⚪\uFE0F·\n··⚫",
                           "```\nxo.\n..x\n```\n",
                           "xo .\n.. x"}) {
    EXPECT_EQ(reading(text), "xo.|..x") << text;
  }
  EXPECT_EQ(reading("x|o|."), "x|o|.");
  EXPECT_EQ(reading("x\to\t\n\t\t\n"), "xo.|...");
  EXPECT_EQ(reading("  x o\n  o x"), "xo|ox");
}

TEST(BoardReader, TellsBlankCellsFromMarginsByTheirWidth) {
  for (const auto& [text, rows] : Cases{{"B|W|B|W|\nW|B|W|B|\nB| | |W|\nW|B|W|B|", "xoxo|oxox|x..o|oxox"},
                                        {" |x|o| \n | | | ", ".xo.|...."},
                                        {"  | x | o |  \n  |   |   |  ", ".xo.|...."},
                                        {"   | x | o \n---+---+---\n   |   | x ", ".xo|..x"},
                                        {" |x|o\n | |x", ".xo|..x"},
                                        {"|x|o| \n| | |x", "xo.|..x"},
                                        {"x|o|\n | |x", "xo.|..x"},
                                        {"x|o|\n||", "xo.|..."},
                                        {"    | x |   |\n    |   | o |", "x.|.o"},
                                        {" +-+-+\n |x| |\n | |o|\n +-+-+", "x.|.o"},
                                        {"2 |x| |\n1 | |o|", "x.|.o"}}) {
    EXPECT_EQ(reading(text), rows) << text;
    EXPECT_EQ(reading(text, "empty=space"), rows) << text;
  }
  EXPECT_TRUE(contains(reading(" |x|o|\n | | |"),
                       "1:1: the blanks before the first bars may be a margin or a column"));
  EXPECT_TRUE(
      contains(reading("    x  o    \n            ", "empty=space"), "each cell may be 3 characters wide"));
  EXPECT_EQ(reading("|   | x | o |   |", "empty=space"), ".xo.");
}

TEST(BoardReader, ReadsNumpyAndWideSigns) {
  for (const char* text :
       {"[['x' 'o' '.']\n ['.' '.' 'x']]", "array([['x', 'o', '.'],\n       ['.', '.', 'x']], dtype='<U1')",
        "['xo.' '..x']", "[['x' 'o' ' ']\n [' ' ' ' 'x']]", "⬤◯．｜．．ｘ", "●｜〇｜·\n·｜·｜●"})
    EXPECT_EQ(reading(text), "xo.|..x") << text;
  for (const char* text :
       {"[[ 1 -1  0]\n [ 0  0  1]]", "[[ 1. -1.  0.]\n [ 0.  0.  1.]]", "array([[1, -1, 0], [0, 0, 1]])"})
    EXPECT_EQ(reading(text, "empty=0 black=1 white=-1"), "xo.|..x") << text;
  EXPECT_TRUE(contains(reading("[['x' ... 'o']\n ...\n ['x' ... 'o']]"), "numpy has printed '...'"));
}

TEST(BoardReader, NamesALineOfWordsToRemove) {
  for (const auto& [text, line] : Cases{{"Board 1\nxo.\n..x", "1:1"},
                                        {"=====\nKonane, move 3\n=====\n  a b c\n2 x o .\n1 . . x", "2:1"},
                                        {"  a b c\n2 x o .\n1 . . x\n\nBlack to move", "5:1"},
                                        {"*****\nxo.\n*****", "1:1"}})
    EXPECT_TRUE(contains(reading(text), line + ": this line is not a row of cells; remove it")) << text;
}

TEST(BoardReader, TakesDeclaredSymbols) {
  EXPECT_EQ(reading("OBWO", "empty=O"), ".xo.");
  EXPECT_EQ(reading(".○●#", "black=○, white=●"), ".xo#");
  EXPECT_EQ(reading("0120\n1000", "empty=0 black=1 white=2"), ".xo.|x...");
  EXPECT_EQ(reading("[[0, 1, -1], [1, 0, 0]]", "empty=0 black=1 white=-1"), ".xo|x..");
  EXPECT_EQ(reading(" xo \n    \n", "empty=space"), ".xo.|....");
  EXPECT_EQ(reading("xo.", "black=o white=x"), "ox.");
  EXPECT_EQ(reading("xo.", "black=B"), reading("xo.", "black=B white=W"));
  EXPECT_EQ(reading("xo.", "black=x white=x"), "the symbol 'x' is declared twice");
  EXPECT_TRUE(contains(reading("xo.", "dark=x"), "'dark=x' does not declare a symbol"));
}

TEST(BoardReader, RefusesWhatIsAmbiguous) {
  for (const auto& [text, reason] : Cases{{"OBWO", "1:1: 'O' beside 'W' is ambiguous"},
                                          {"XBWX", "'X' beside 'B' is ambiguous"},
                                          {"OBWO", "'symbols', as in 'black=B white=W empty=O'"},
                                          {"0120", "or declare them with 'symbols'"},
                                          {" xo ", "may be spacing or empty cells"},
                                          {"xo ", "may be spacing or empty cells"},
                                          {"xo \n xo", "may be spacing or empty cells"},
                                          {"x o.\n.x o", "may be spacing or empty cells"},
                                          {"x   o .\n. x o", "may be spacing or empty cells"},
                                          {"|xo |\n|xox|", "may be spacing or empty cells"},
                                          {"---\nxo.\n---", "may be a frame or a row"},
                                          {",x,o,.\n,.,.,.", "starts with a blank cell"},
                                          {"  a b\n1 x o .", "3 columns, but 2 labels"},
                                          {"[xo., #..\n]", "put '#' in quotes"},
                                          {"['xo.'] ['...']", "more text after the list"},
                                          {"['xo.', 'x']", "in row 2 of the list"}}) {
    EXPECT_TRUE(contains(reading(text), reason)) << text;
  }
}

TEST(BoardReader, MovesMayBeWrittenAsInChess) {
  EXPECT_EQ(parseMoves("a1-c1, B3-B1;0,0-2,0,1,1-1,3"), parseMoves("0,0-2,0 1,2-1,0 0,0-2,0 1,1-1,3"));
  EXPECT_EQ(refusalOf([] { parseCell("a0"); }), "'a0' is not a cell; the bottom left one is a1");
}

/// One way of writing boards. The symbols are in the order of `Content`.
struct Style {
  std::array<const char*, 4> symbols;
  const char* declaration;
};

std::string written(const Board& board, const Style& style, Random& random) {
  const int form = random.below(8);
  // One line of cells between bars is read as a column.
  const char* separator =
      std::array{"", " ", ",", ", ", "\t", ";", " | "}[random.below(form < 2              ? 2
                                                                    : board.height() == 1 ? 6
                                                                                          : 7)];
  const bool labelled = form == 6 || form == 7;
  std::vector<std::string> rows;
  for (int y = board.height() - 1; y >= 0; --y) {
    std::vector<std::string> cells;
    cells.reserve(board.width());
    for (int x = 0; x < board.width(); ++x)
      cells.push_back(
          fmt::format("{0}{1}{0}", form == 3 ? "'" : "", style.symbols[static_cast<int>(board.at({x, y}))]));
    const std::string row = form == 3   ? "[" + join(cells, ", ") + "]"
                            : form == 2 ? '"' + join(cells, "") + '"'
                                        : join(cells, separator);
    rows.push_back((labelled ? std::to_string(y + 1) + " " : "") +
                   (form == 5 || form == 7 ? "| " + row + " |" : row));
  }
  if (form < 2) return join(rows, form == 0 ? "|" : "/");
  if (form < 4) return "[" + join(rows, random.below(2) == 0 ? ", " : ",\n ") + "]";
  if (form == 5 || form == 7) rows.insert(rows.insert(rows.end(), "+-----+") - board.height(), "+-----+");
  if (labelled)
    rows.insert(random.below(2) == 0 ? rows.begin() : rows.end(),
                "  " + std::string("a b c d e f g h i").substr(0, 2 * board.width()));
  return join(rows, "\n") + "\n";
}

TEST(BoardReader, ABoardInAnySupportedFormReadsBackTheSame) {
  const std::vector<Style> styles{{{".", "x", "o", "#"}, ""},
                                  {{"-", "X", "O", "#"}, ""},
                                  {{"_", "B", "W", "#"}, ""},
                                  {{"·", "⚫", "⚪", "#"}, ""},
                                  {{"O", "B", "W", "#"}, "empty=O"},
                                  {{"0", "1", "2", "3"}, "empty=0 black=1 white=2 blocked=3"},
                                  {{".", "○", "●", "#"}, "black=○ white=●"}};
  Random random(3);
  for (int round = 0; round < 5000; ++round) {
    const int width = 2 + random.below(8);
    const int height = 1 + random.below(11);
    // Leaving one cell empty keeps the blanks around the rows from being ambiguous.
    const Board board = randomBoard(random, width, height, random.below(width * height - 1), random.below(2));
    const Style& style = styles[random.below(styles.size())];
    const std::string text = written(board, style, random);
    ASSERT_EQ(reading(text, style.declaration), boardLine(board)) << text;
  }
}

}  // namespace
}  // namespace konane
