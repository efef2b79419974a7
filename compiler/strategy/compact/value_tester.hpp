#pragma once

#include "compiler/solver/solver.hpp"

namespace konane {

/// Tests whether changed boards keep a first board's value. It has a store and a solver of its own, and
/// counts its work in their steps, so that the same questions always get the same answers.
class ValueTester {
 public:
  /// Copying this many cells takes as long as one step of search.
  static constexpr int kCellsPerStep = 32;
  /// A board is tested with this many empty cells around it: two for a jump, and one to see that play ends.
  static constexpr int kMargin = 3;

  /// The steps that the tester uses are taken from `stepsLeft` when it goes.
  ValueTester(Budget& budget, std::uint64_t& stepsLeft);
  ~ValueTester() { stepsLeft_ -= std::min(stepsLeft_, budget_.steps()); }
  ValueTester(const ValueTester&) = delete;
  ValueTester& operator=(const ValueTester&) = delete;

  Budget& budget() { return budget_; }
  [[nodiscard]] bool hasWorkLeft() const { return budget_.steps() < stepsLeft_; }

  /// Solves the first board. Gives false if that costs so much that few tests could follow.
  bool start(const Board& board);

  /// If the board has that value whatever lies beyond its edge, this gives the cells that it needs.
  std::optional<Rect> keepsValue(const Board& padded);

  /// Says whether a position of a board that has passed a test is found to have a value of another store.
  bool isWorth(const Board& board, GameStore& store, GameId value);

 private:
  std::optional<SparseResult> solveWithinSteps(const Board& board);

  Budget budget_;
  std::uint64_t& stepsLeft_;
  GameStore store_{budget_};
  Solver solver_{store_};
  GameId value_{};
  std::uint64_t stepsPerTest_;
};

}  // namespace konane
