#pragma once

#include "compiler/prover/strategy_search.hpp"

namespace konane {

/// Guesses values and proves bounds for many positions of one board, and shares its lemmas among them. Unlike
/// `prove`, it gives up where a claim is false or hard.
class BoundProver {
 public:
  BoundProver(GameStore& store, const Board& start);

  std::optional<GameId> guess(const Board& board);
  /// Writes a proof that the board is at least as good for the player as `bound`. It has yet to be checked.
  std::optional<std::string> prove(const Board& board, Player player, GameId bound);

 private:
  LiveJumps setUp(const Board& board);

  GameStore& store_;
  int stones_;
  Stage stage_;
  Advisor advisor_;
  PerPlayer<StrategySearch> searches_;
};

}  // namespace konane
