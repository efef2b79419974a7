#pragma once

#include "compiler/assembly/draft.hpp"
#include "layout/construction.hpp"

namespace konane {

/// A board with its annotations, which go one option deep.
struct Assembled {
  Construction layout;
  GameIds games;  // This is the game of each `PlanNode` that the sub-games name.
};

/// Annotates the evaluator's pattern, which equals the goal, and is the draft with a few stones changed.
Assembled annotated(PatternEvaluator& evaluator, const StopRater& rater, const Draft& draft);

}  // namespace konane
