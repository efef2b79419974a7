#pragma once

#include "compiler/prover/prover.hpp"
#include "compiler/prover/strategy_search.hpp"

namespace konane {

/// Guesses values and proves bounds for many positions of one board, and shares its lemmas among them. Unlike
/// `writeStrategy`, it gives up where a claim is false or hard.
class BoundProver {
 public:
  BoundProver(GameStore& store, const Board& start);

  [[nodiscard]] bool hasSleepers() const { return !advisor_.sleepers().empty(); }
  std::optional<GameId> guess(const Board& board);
  /// Gives an integer for which it can prove that the board is at least as good for the player, if the board
  /// has sleepers.
  std::optional<GameId> roughBound(const Board& board, Player player);
  /// Writes the steps of a proof that the board is at least as good for the player as `bound`, if it finds
  /// any.
  void prove(const Board& board, Player player, GameId bound, const GameNames& names, const StepSink& sink);

 private:
  LiveJumps setUp(const Board& board);

  GameStore& store_;
  int stones_;
  Stage stage_;
  Advisor advisor_;
  PerPlayer<StrategySearch> searches_;
};

}  // namespace konane
