#pragma once

#include "compiler/assembly/draft.hpp"

// Assembly finds a pattern by a beam search with restarts, and then shrinks it.
namespace konane {

/// What one player's lanes are made of. Each piece is drawn as if its mover were Left.
struct LanePieces {
  std::vector<Pieces> options;  // These are in the order of the rater's, and each has its smallest first.
  OptionSet endsOnly = 0;       // These options can be placed only on a lane's last stop.
  Pieces punishments;           // A guard runs into one of these, once it has captured the player's stone.
  Pieces doubleGuards;          // Each of these guards its own stop and the next.
};

/// What is needed to work toward one goal.
struct AssemblyContext {
  PatternEvaluator& evaluator;
  StopRater& rater;
  const PerPlayer<LanePieces>& lanePieces;
  Random& random;

  /// Estimates the fewest stones with which the draft could be finished.
  [[nodiscard]] int fewestStones(const Draft& draft) const;
  /// Adds to that a penalty for each fault, which may turn out to have no remedy.
  [[nodiscard]] int costOf(const Draft& draft) const;
};

/// Adds the missing options to the draft's lanes, and guards its stops. Gives the cheapest draft that it
/// meets, finished or not, among those that might be finished with fewer stones than `toBeat`.
std::optional<Draft> extended(const AssemblyContext& context, Draft draft, int toBeat);

/// Extends a draft from each core, and then keeps cutting lanes off and extending the rest, until the
/// evaluator has played about so many positions. Gives the finished drafts with fewer stones than `toBeat`,
/// the smallest first.
std::vector<Draft> searchWithRestarts(const AssemblyContext& context, const std::vector<Pattern>& cores,
                                      std::uint64_t positions, int toBeat);

/// Changes a few stones at a time while the pattern equals the goal, and gives the smallest that it meets.
Pattern shrunk(PatternEvaluator& evaluator, StopRater& rater, Pattern pattern, Random& random);

}  // namespace konane
