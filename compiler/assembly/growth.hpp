#pragma once

#include "compiler/assembly/draft.hpp"

namespace konane {

/// What one player's lanes are made of. Each piece is drawn as if its mover were Left.
struct Kit {
  std::vector<Pieces> options;  // These are in the order of the rater's, and each has its smallest first.
  OptionSet endsOnly = 0;       // These options can hang only on a lane's last stop.
  Pieces punishments;           // A guard runs into one of these, once it has captured the player's stone.
  Pieces doubleGuards;          // Each of these guards its own stop and the next.
};

/// What is needed to work toward one goal.
struct Workshop {
  Sandbox& sandbox;
  StopRater& rater;
  const PerPlayer<Kit>& kits;
  Random& random;

  /// Estimates the fewest stones with which the draft could be finished.
  [[nodiscard]] int fewestStones(const Draft& draft) const;
  /// Adds to that the risk that it cannot be.
  [[nodiscard]] int costOf(const Draft& draft) const;
};

/// Hangs the missing options on the draft's lanes, and guards its stops. Gives the cheapest draft that it
/// meets, finished or not, among those that might be finished with fewer stones than `toBeat`.
std::optional<Draft> grown(const Workshop& workshop, Draft draft, int toBeat);

}  // namespace konane
