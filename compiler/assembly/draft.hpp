#pragma once

#include "compiler/assembly/stop_rater.hpp"

namespace konane {

/// An unfinished pattern, and what keeps it from being equal to the goal.
struct Draft {
  /// A piece for this option has been placed on this stop.
  struct PlacedOption {
    Cell stop;
    OptionSet option = 0;
  };

  Pattern pattern;
  std::vector<Cell> anchors;  // For each stone, this is the cell of a lane that it was added for.
  std::vector<PlacedOption> placed;
  std::vector<Stop> stops;
  PerPlayer<OptionSet> missing;
  std::vector<Stop> unguarded;  // These stops need a guard.

  [[nodiscard]] bool isFinished() const { return missing == PerPlayer<OptionSet>() && unguarded.empty(); }
};

/// A piece or a guard may be given up to so many stones that block stray jumps: one on each side of a pair of
/// unlike neighbours, for two such pairs.
inline constexpr int kMostBlockers = 4;

/// Makes a draft of the evaluator's pattern, which is the parent's with some changes. Those were made for the
/// stop of `latest`, which has no option if they are a guard. Gives nothing if the changes have spoiled a
/// piece.
std::optional<Draft> draftOf(PatternEvaluator& evaluator, StopRater& rater, const Draft& parent,
                             Draft::PlacedOption latest = {});

/// Takes off the outer parts of a few lanes, with their pieces and guards.
std::optional<Draft> withLanesCut(PatternEvaluator& evaluator, StopRater& rater, Draft draft, Random& random);

}  // namespace konane
