#pragma once

#include "compiler/assembly/stop_rater.hpp"

namespace konane {

/// A pattern on its way to the goal, and what is still wrong with it.
struct Draft {
  /// A piece for this option hangs on this stop.
  struct Hook {
    Cell stop;
    OptionSet option = 0;
  };

  Pattern pattern;
  std::vector<Cell> anchors;  // For each stone, this is the cell of a lane that it was added for.
  std::vector<Hook> hooks;
  std::vector<Stop> stops;
  PerPlayer<OptionSet> missing;
  std::vector<Stop> unguarded;  // These stops need a guard.

  [[nodiscard]] bool isFinished() const { return missing == PerPlayer<OptionSet>() && unguarded.empty(); }
};

/// A piece or a guard gets up to so many stones that block stray jumps.
inline constexpr int kMostBlockers = 4;

/// Appraises the sandbox, which holds the parent's pattern with some changes. Those were made for the stop of
/// `hook`, which has no option if they are a guard.
std::optional<Draft> redrafted(Sandbox& sandbox, StopRater& rater, const Draft& parent,
                               Draft::Hook hook = {});

/// Takes off the outer parts of a few lanes, with all that hangs on them.
std::optional<Draft> cutBack(Sandbox& sandbox, StopRater& rater, Draft draft, Random& random);

}  // namespace konane
