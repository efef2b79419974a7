#include "base/repeats.hpp"
#include "layout/board/board_reader.hpp"
#include "tests/support/fixture.hpp"

namespace konane {
namespace {

const Letters kRunLetters{{'n', 3}, {'k', 0}, {'b', 2}};

std::string writtenOut(const std::string& text) {
  std::string rows;
  const std::string refusal = refusalOf([&] { rows = boardLine(readBoard(text, {}, kRunLetters).board); });
  return rows.empty() ? refusal : rows;
}

TEST(Counts, AreSumsOfProductsWithMaxAndMin) {
  for (const auto& [text, value] : std::vector<std::pair<std::string, int>>{{"2n + 1", 7},
                                                                            {"2(n+1)", 8},
                                                                            {"n*n - 2 * b", 5},
                                                                            {"nb", 6},
                                                                            {"k - n", -3},
                                                                            {"-n + 5", 2},
                                                                            {"n − 1", 2},
                                                                            {"max(k, n-k)", 3},
                                                                            {"2min(n, b, 7) + 1", 5},
                                                                            {"\\max(1, {n+1})", 4},
                                                                            {"10 - 2 - 3", 5}})
    EXPECT_EQ(countIn(text, kRunLetters), value) << text;
  for (const auto& [text, cause] : Cases{{"n +", "is not a whole number"},
                                         {"2 3", "is not a whole number"},
                                         {"n/2", "is not a whole number"},
                                         {"(1, 2)", "is not a whole number"},
                                         {"j", "'j' has no value"},
                                         {"999999999n", "goes past 1000000000"},
                                         {"99999999999999999999", "goes past"},
                                         {std::string(999, '('), "levels of brackets"}})
    EXPECT_TRUE(contains(refusalOf([&count = text] { countIn(count, kRunLetters); }), cause)) << text;
}

TEST(Counts, MakeRanges) {
  for (const char* text : {"1..2n step 2", "1 ... 2n step 2", "1, …, 2n step 1+1"}) {
    const auto [first, last, step] = rangeIn(text, kRunLetters);
    EXPECT_EQ(std::tuple(first, last, step), std::tuple(1, 6, 2)) << text;
  }
  for (const auto& [text, cause] :
       Cases{{"1,3..9", "step 2"}, {"k-1..3", "starts below 0"}, {"1..3 step k", "at least 1"}})
    EXPECT_TRUE(contains(refusalOf([&range = text] { rangeIn(range, kRunLetters); }), cause)) << text;
}

TEST(Runs, AreWrittenOutAsPapersMeanThem) {
  for (const auto& [text, rows] : Cases{{".x(o.)^4", ".xo.o.o.o."},
                                        {".x(o.)^n", ".xo.o.o."},
                                        {"(xo)^nx", "xoxoxox"},
                                        {"(xo)^{n-1}.", "xoxo."},
                                        {"(xo)^(n - 1)(.o)^2", "xoxo.o.o"},
                                        {".^2nx", "......x"},
                                        {"x^max(1,k)o", "xo"},
                                        {"x(o.)^k.", "x."},
                                        {"((xo)^2.)^2", "xoxo.xoxo."},
                                        {".x(o.)⁴", ".xo.o.o.o."},
                                        {"(xo)ⁿ⁻¹", "xoxo"},
                                        {".^12", "............"},
                                        {"⚫\uFE0F^2.", "xx."},
                                        {"（xo）＾2", "xoxo"},
                                        {"x-^2", "x.."},
                                        {"['(xo)^2', '.^4']", "xoxo|...."}})
    EXPECT_EQ(writtenOut(text), rows) << text;
}

TEST(Runs, RepeatRows) {
  for (const auto& [text, rows] : Cases{{"(xo|ox)^2", "xo|ox|xo|ox"},
                                        {"(.^2|)^2", "..|.."},
                                        {"(xo|)^2..", "xo|xo|.."},
                                        {"..(|xo)^2", "..|xo|xo"},
                                        {"..|(xo|ox)^k|x.", "..|x."},
                                        {"(xo|ox)^k|x.", "x."},
                                        {"..\r\n(xo|)^2\r\nx.\r\n", "..|xo|xo|x."},
                                        {"..\n(xo|)^k\nx.", "..|x."},
                                        {"..\n(xo\nox)^2\n", "..|xo|ox|xo|ox"}})
    EXPECT_EQ(writtenOut(text), rows) << text;
}

TEST(Runs, AreRefusedAtTheirPlaceIfTheyCouldBeMisread) {
  for (const auto& [text, cause] : Cases{{"(xo)^n+1", "1:6: put this count in brackets"},
                                         {"(xo)^n-1", "1:6: put this count in brackets"},
                                         {"(xo)^2b", "1:6: this count may end in a cell"},
                                         {"(xo)^j", "1:5: 'j' has no value"},
                                         {"(xo)^(k-1)", "1:5: a run cannot be repeated -1 times"},
                                         {"xo)^2", "1:3: this bracket was never opened"},
                                         {"(xo)^(2", "1:6: this bracket is never closed"},
                                         {"(xo^3", "1:1: this bracket is never closed"},
                                         {"(xo)^", "1:5: a count must follow"},
                                         {"(xo)^2^2", "1:7: a count must follow a cell"},
                                         {"x…^2", "1:2: a count after '…'"},
                                         {"(xo;ox)^2", "1:4: a run may hold only cells"},
                                         {"(xo)^9\n.^9q(.x)^4", "2:4: 'q' is not a cell"},
                                         {"((xo)^99999)^99999", "at most 4,000,000 characters"}})
    EXPECT_TRUE(contains(writtenOut(text), cause)) << text;
  EXPECT_EQ(boardLine(Board::parse("^o.", "black=^")), "xo.");
  EXPECT_TRUE(
      contains(refusalOf([] { Board::parse("(12)^20", "empty=0 black=1 white=2"); }), "may end in a cell"));
}

}  // namespace
}  // namespace konane
