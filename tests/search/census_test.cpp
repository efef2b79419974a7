#include "compiler/search/census.hpp"

#include <cmath>
#include <thread>

#include "tests/support/fixture.hpp"
#include "tests/support/naive_solver.hpp"

namespace konane {
namespace {

class Censuses : public WithGames {
 protected:
  using FewestStones = std::map<std::string, int>;

  /// Solves every way of filling the cells with the naive solver.
  FewestStones byPlainEnumeration(const BoardClass& boards) {
    FewestStones fewest;
    const int cells = boards.width * boards.height;
    for (int code = 0; code < std::lround(std::pow(3, cells)); ++code) {
      Board board(boards.width, boards.height);
      for (int cell = 0, digits = code; cell < cells; ++cell, digits /= 3)
        board.set({cell % boards.width, cell / boards.width},
                  std::array{Content::Empty, Content::Black, Content::White}[digits % 3]);
      if (board.stoneCount() > boards.stones || (boards.checkerboard && !board.isCheckerboard())) continue;
      int& stones = fewest.try_emplace(text(solveNaively(store, board)), INT_MAX).first->second;
      stones = std::min(stones, board.stoneCount());
    }
    return fewest;
  }

  void expectInClass(const Board& board, const BoardClass& boards, const std::string& value) {
    EXPECT_EQ(std::pair(board.width(), board.height()), std::pair(boards.width, boards.height));
    EXPECT_TRUE(!boards.checkerboard || board.isCheckerboard());
    EXPECT_EQ(text(solveNaively(store, board)), value);
  }

  void expectAgreement(const BoardClass& boards) {
    const FewestStones expected = byPlainEnumeration(boards);
    FewestStones listed;
    for (const Tally::Row& found : takeCensus(store, boards, {}, {}).rows) {
      listed[text(found.value)] = found.board.stoneCount();
      expectInClass(found.board, boards, text(found.value));
    }
    EXPECT_EQ(listed, expected) << boards.width << " x " << boards.height;
    std::size_t seen = 0;
    for (const auto& [value, stones] : expected) {
      if (seen++ % (1 + expected.size() / 12) != 0) continue;
      const Board board = findSmallestBoard(store, game(value), boards, {}).value();
      EXPECT_EQ(board.stoneCount(), stones) << value;
      expectInClass(board, boards, value);
    }
    EXPECT_FALSE(findSmallestBoard(store, game("*4"), boards, {}));
  }
};

TEST_F(Censuses, AgreesWithPlainEnumeration) {
  for (const BoardClass& boards : {BoardClass{1, 1, 1},
                                   {2, 2, 4},
                                   {9, 1, 9},
                                   {1, 8, 5},
                                   {3, 3, 9},
                                   {5, 2, 4},
                                   {2, 5, 10, true},
                                   {3, 3, 9, true},
                                   {4, 3, 3, true}})
    expectAgreement(boards);
}

using SweepCensuses = Censuses;
TEST_F(SweepCensuses, AgreesWithPlainEnumerationOnLargerBoards) {
  for (const BoardClass& boards :
       {BoardClass{13, 1, 13}, {4, 3, 12}, {6, 2, 12}, {3, 4, 7, true}, {7, 2, 14, true}})
    expectAgreement(boards);
}

TEST_F(Censuses, DoesNotDependOnTheThreads) {
  const auto linesWith = [&](int threads) {
    useThreads(threads);
    std::string lines;
    for (const Tally::Row& found : takeCensus(store, {5, 3, 5}, {}, {}).rows)
      lines += text(found.value) + boardLine(found.board);
    return lines;
  };
  EXPECT_EQ(linesWith(1), linesWith(3));
}

// The callback stands in for a slow machine: by the time it returns, the limit has long passed.
TEST_F(Censuses, DoesLittleOnceItsTimeIsUp) {
  for (const BoardClass& boards : {BoardClass{4, 4, INT_MAX, true}, {5, 3, 8}}) {
    const std::size_t all = takeCensus(store, boards, {}, {}).rows.size();
    Budget limited({.timeoutSeconds = 1}, std::make_shared<Cores>(1));
    GameStore own(limited);
    const Tally late = takeCensus(own, boards, {}, [&](int /*stones*/, double share) {
      const bool isNearEnd = share > 0.8 || limited.shareOfTimeUsed() > 0.3;
      while (isNearEnd && limited.shareOfTimeUsed() < 1.2)
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    });
    EXPECT_TRUE(late.limit);
    EXPECT_GT(all, 200U);
    EXPECT_LE(late.rows.size(), 200U);
    EXPECT_EQ(late.rows.at(0).value, GameId::Zero);
  }
}

}  // namespace
}  // namespace konane
