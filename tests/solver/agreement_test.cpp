// Each pruning rule is checked against the naive solver, on the kinds of board where it could go wrong.
#include "compiler/game/families.hpp"
#include "compiler/solver/dense_search.hpp"
#include "compiler/solver/free_moves.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/naive_solver.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

class Agreement : public WithGames {
 protected:
  using Maker = Board (Agreement::*)();

  /// Compares `count` boards, passing over those that are too much for the naive solver.
  void check(Maker make, int count, std::uint64_t seed) {
    random_ = Random(seed);
    int nonzero = 0;
    for (int checked = 0; checked < count;) {
      const Board board = (this->*make)();
      const std::optional<GameId> expected = naiveValue(board);
      if (!expected) continue;
      ++checked;
      nonzero += *expected == GameId::Zero ? 0 : 1;
      if (!agrees(board, *expected)) FAIL() << "the solvers disagree on " << boardLine(shrunk(board));
    }
    EXPECT_GT(nonzero, count / 3);
  }

 public:
  Board dense() {
    const int width = 3 + random_.below(4);
    const int height = 2 + random_.below(3);
    return randomBoard(random_, width, height, std::min(14, width * height * (5 + random_.below(4)) / 10));
  }

  Board blocked() { return randomBoard(random_, 7, 4, 10 + random_.below(6), 1 + random_.below(5)); }

  /// Stones stand on their own colour, and crowd one part of the board as they do late in a game.
  Board checkerboard() {
    // Crowded boards leave so many like proofs that looking through them all would take most of the time.
    eagerProofs_ = {};
    solver.forgetProofs();
    const Board shape = randomBoard(random_, 5, 4, 7 + random_.below(5));
    const Cell corner{random_.below(4), random_.below(5)};
    Board board(8, 8);
    boundsOf(shape).forEach([&](Cell cell) {
      if (isStone(shape.at(cell)))
        board.set(corner + cell, (cell.x + cell.y) % 2 == 0 ? Content::Black : Content::White);
    });
    return board;
  }

  /// Needs two words. The clumps land anywhere, so play crosses from one word to the other and meets each
  /// edge.
  Board wide() {
    constexpr std::array<Cell, 7> kSizes{{{10, 10}, {40, 3}, {3, 40}, {16, 8}, {64, 2}, {128, 1}, {5, 13}}};
    const Cell size = kSizes.at(random_.below(kSizes.size()));
    const int width = std::min(size.x, std::max(4, 12 / size.y));
    const int height = std::min(size.y, 12 / width);
    Board board(size.x, size.y);
    for (int clumps = 0; clumps < 2; ++clumps) {
      paste(board, randomBoard(random_, width, height, 6 + random_.below(3), random_.below(2)),
            {random_.below(size.x - width + 1), random_.below(size.y - height + 1)});
    }
    return board;
  }

  Board sparse() { return randomClusters(random_); }

  /// Its own mirror image, perhaps with the colours swapped, so that the dense search uses symmetry.
  Board symmetric() {
    const Board half = randomBoard(random_, 3, 4, 5 + random_.below(3));
    const Board image = transformed(half, kSymmetries[random_.below(2) == 0 ? 2 : 4]);
    Board board(6, 4);
    paste(board, half, {0, 0});
    paste(board, random_.below(2) == 0 ? image : negated(image), {3, 0});
    return board;
  }

  /// A small constructed board with a stone added, removed or recoloured.
  Board damaged() {
    if (constructed_.empty()) {
      for (const GameId value : gamesBornBy(store, 3)) {
        const Board board = built(known, value).layout.board;
        if (board.stoneCount() > 4 && board.stoneCount() <= 60) constructed_.push_back(padded(board, 1));
      }
    }
    Board board = constructed_[random_.below(constructed_.size())];
    while (true) {
      const Cell cell{random_.below(board.width()), random_.below(board.height())};
      const auto content = static_cast<Content>(random_.below(3));
      if (content == board.at(cell) || !isStone(board.at(cell + kDirections[random_.below(4)]))) continue;
      board.set(cell, content);
      return board;
    }
  }

 private:
  std::optional<GameId> naiveValue(const Board& board) {
    return withinSteps(budget, 30'000, [&] { return solveNaively(store, board); });
  }

  /// Every search is tried on every board that it can take, also with its thresholds lowered so that small
  /// boards meet every rule. The sparse one keeps its proofs throughout.
  bool agrees(const Board& board, GameId expected) {
    if (solver.solveWithReach(board).value != expected) return false;
    if (searchSparse(store, eagerProofs_, board, 0).value != expected) return false;
    if (boundsOf(board).area() > kMaxDenseCells) return true;
    return solver.solve(board) == expected &&
           solver.outcome(board) == store.compare(expected, GameId::Zero) && agreesByPlay(board, expected);
  }

  /// The search is stopped and taken up again many times. On one board in sixteen it calls helpers at once.
  bool agreesByPlay(const Board& board, GameId expected) {
    const std::uint64_t nodesAlone = ++boards_ % 16 == 0 ? 0 : UINT64_MAX;
    const auto search =
        DenseSearch::of(store, board, {.fewStones = 4, .nodesAlone = nodesAlone, .nodesBetweenPolls = 3});
    const auto inTurns = [&](auto ask) {
      for (std::uint64_t nodes = 1;; nodes *= 2) {
        if (const auto answer = within(budget, {nodes, Allowance::Role::RoughTurn}, ask)) return *answer;
      }
    };
    for (const Player player : kPlayers) {
      const bool wins = inTurns([&] { return search->winsMovingFirst(player); });
      if (wins == store.atLeastAsGood(player, GameId::Zero, expected)) return false;
    }
    return inTurns([&] { return search->value(); }) == expected;
  }

  Board shrunk(Board board) {
    boundsOf(board).forEach([&](Cell cell) {
      Board smaller = board;
      smaller.set(cell, Content::Empty);
      if (smaller != board && !agrees(smaller, solveNaively(store, smaller))) board = smaller;
    });
    return board;
  }

  Random random_{0};
  int boards_ = 0;
  Proofs eagerProofs_;
  std::vector<Board> constructed_;
};

TEST_F(Agreement, DenseBoards) { check(&Agreement::dense, 1000, 1); }
TEST_F(Agreement, BlockedCells) { check(&Agreement::blocked, 1000, 2); }
TEST_F(Agreement, ClustersThatNearlyTouch) { check(&Agreement::sparse, 1000, 3); }
TEST_F(Agreement, SymmetricBoards) { check(&Agreement::symmetric, 200, 4); }
TEST_F(Agreement, DamagedConstructions) { check(&Agreement::damaged, 200, 5); }
TEST_F(Agreement, Checkerboards) { check(&Agreement::checkerboard, 400, 7); }
TEST_F(Agreement, BoardsOfTwoWords) { check(&Agreement::wide, 600, 8); }

using SweepAgreement = Agreement;
TEST_F(SweepAgreement, DenseBoards) { check(&Agreement::dense, 30'000, 11); }
TEST_F(SweepAgreement, BlockedCells) { check(&Agreement::blocked, 25'000, 12); }
TEST_F(SweepAgreement, ClustersThatNearlyTouch) { check(&Agreement::sparse, 40'000, 13); }
TEST_F(SweepAgreement, SymmetricBoards) { check(&Agreement::symmetric, 2000, 14); }
TEST_F(SweepAgreement, DamagedConstructions) { check(&Agreement::damaged, 5000, 15); }
TEST_F(SweepAgreement, Checkerboards) { check(&Agreement::checkerboard, 8000, 17); }
TEST_F(SweepAgreement, BoardsOfTwoWords) { check(&Agreement::wide, 20'000, 18); }

TEST_F(Agreement, ABoundOnFreeMovesIsNeverTooHigh) {
  Random random(6);
  int positive = 0;
  for (int round = 0; round < 2000; ++round) {
    const Board board = randomBoard(random, 6, 4, 6 + random.below(6));
    const GameId value = solveNaively(store, board);
    for (const Effort effort : {Effort::Greedy, Effort::Wide, Effort::Patient}) {
      Position position(board);
      Marks trail;
      const auto bound = proveFreeMoves(position, position.allJumps(), Content::Black, effort, trail, budget);
      if (!bound) continue;
      positive += *bound > 0 ? 1 : 0;
      ASSERT_TRUE(store.atMost(store.number(*bound), value)) << boardLine(board);
    }
  }
  EXPECT_GT(positive, 300);
}

}  // namespace
}  // namespace konane
