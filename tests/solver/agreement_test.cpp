// Each pruning rule is checked against the naive solver, on the kinds of board where it could go wrong.
#include "compiler/game/families.hpp"
#include "compiler/solver/dense_search.hpp"
#include "compiler/solver/free_moves.hpp"
#include "compiler/solver/naive_solver.hpp"
#include "tests/support/fixture.hpp"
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
        const Board board = built(bench, value).layout.board;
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
    try {
      const Budget::StepLimit limit(budget, 30'000);
      return solveNaively(store, board);
    } catch (const Error&) {
      return std::nullopt;
    }
  }

  /// Every search is tried on every board that it can take, also with its thresholds lowered so that small
  /// boards
  /// meet every rule. The sparse one keeps its proofs throughout.
  bool agrees(const Board& board, GameId expected) {
    if (solver.solveWithReach(board).value != expected) return false;
    if (searchSparse(store, eagerProofs_, board, 0).value != expected) return false;
    if (boundsOf(board).area() > kMaxDenseCells) return true;
    return solver.solve(board) == expected && searchDense(store, board, 4) == expected;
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
  Proofs eagerProofs_;
  std::vector<Board> constructed_;
};

TEST_F(Agreement, DenseBoards) { check(&Agreement::dense, 1000, 1); }
TEST_F(Agreement, BlockedCells) { check(&Agreement::blocked, 1000, 2); }
TEST_F(Agreement, ClustersThatNearlyTouch) { check(&Agreement::sparse, 1000, 3); }
TEST_F(Agreement, SymmetricBoards) { check(&Agreement::symmetric, 200, 4); }
TEST_F(Agreement, DamagedConstructions) { check(&Agreement::damaged, 200, 5); }

using SlowAgreement = Agreement;
TEST_F(SlowAgreement, DenseBoards) { check(&Agreement::dense, 30'000, 11); }
TEST_F(SlowAgreement, BlockedCells) { check(&Agreement::blocked, 25'000, 12); }
TEST_F(SlowAgreement, ClustersThatNearlyTouch) { check(&Agreement::sparse, 40'000, 13); }
TEST_F(SlowAgreement, SymmetricBoards) { check(&Agreement::symmetric, 2000, 14); }
TEST_F(SlowAgreement, DamagedConstructions) { check(&Agreement::damaged, 5000, 15); }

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
