#pragma once

#include "compiler/solver/solver.hpp"

namespace konane {

/// Tests whether changed boards keep a first board's value. It has caches of its own and counts its work in
/// search steps, so that the same question always gets the same answers.
class Trials {
 public:
  /// Copying this many cells takes as long as one step of search.
  static constexpr int kCellsPerStep = 32;
  /// A board is tried with this many empty cells around it, so that play which would leave it can be seen.
  static constexpr int kMargin = 3;

  Trials(Allowance& time, std::uint64_t steps);

  Budget& budget() { return budget_; }
  [[nodiscard]] bool hasWorkLeft() const { return budget_.steps() < lastStep_ && !time_.isSpent(); }

  /// Solves the first board. Gives false if that costs so much that trials are not worth making.
  bool start(const Board& board);

  /// If the board has that value whatever lies beyond its edge, this gives the cells that it needs.
  std::optional<Rect> keepsValue(const Board& padded);

  /// Says whether a position of a board that has passed a trial is found to have a value of another store.
  bool isWorth(const Board& board, GameStore& store, GameId value);

 private:
  std::optional<SparseResult> solveWithin(const Board& board, std::uint64_t steps);

  Allowance& time_;
  Budget& budget_;
  GameStore store_;
  Solver solver_;
  GameId value_{};
  std::uint64_t lastStep_;
  std::uint64_t stepsPerTrial_;
};

}  // namespace konane
