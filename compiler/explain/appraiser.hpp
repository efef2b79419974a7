#pragma once

#include "compiler/prover/bound_prover.hpp"
#include "compiler/solver/solver.hpp"

namespace konane {

/// A value that the solver has found, or else a guess at it.
struct Appraisal {
  GameId value{};
  bool isSolved = false;
};

/// Values the positions that arise on one board, including those that are beyond the exact solver. When it
/// starts to guess depends on what the store and the solver remember, so both should be new.
class Appraiser {
 public:
  Appraiser(GameStore& store, Solver& solver) : store_(store), solver_(solver) {}

  Appraisal solve(const Board& board) { return {solver_.solve(board), true}; }
  /// Guesses once the solver has been slow. No guess may be reported until it has been proved.
  Appraisal appraise(const Board& board);
  /// Call this before asking about the moves of a board whose value is already known. The prover finds a
  /// board's parts on the first position that it sees, and a bad move would have spoiled one of them.
  void startFrom(const Board& board) {
    if (!hasStarted_) appraise(board);
  }
  [[nodiscard]] bool hasGuessed() const { return prover_.has_value(); }
  /// Among sleepers, only a loose bound can be proved on a position that is off the intended lines.
  [[nodiscard]] bool guessesRoughly() const { return prover_ && prover_->hasSleepers(); }
  /// Gives such a bound: the board is at least so good for the player. It has yet to be confirmed.
  std::optional<GameId> roughBound(const Board& board, Player player) {
    return prover_.value().roughBound(board, player);
  }
  /// Says whether a checked proof shows that a board, whose value was guessed, is `==`, `<=` or `>=` the
  /// game.
  bool confirms(const Board& board, Relation relation, GameId game);
  /// Gives the value, which is either solved or proved.
  GameId valueOf(const Board& board);

 private:
  GameStore& store_;
  Solver& solver_;
  bool hasStarted_ = false;
  std::optional<BoundProver> prover_;  // This is made once the solver has been slow.
};

}  // namespace konane
