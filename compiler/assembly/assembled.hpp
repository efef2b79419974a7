#pragma once

#include "compiler/assembly/draft.hpp"
#include "layout/construction.hpp"

namespace konane {

/// A board with its annotations, which go one option deep.
struct Assembled {
  Construction layout;
  GameIds games;  // This is the game of each `PlanNode` that the sub-games name.
};

/// Annotates the sandbox's pattern, which equals the goal, and has been polished from the draft.
Assembled annotated(Sandbox& sandbox, const StopRater& rater, const Draft& draft);

}  // namespace konane
