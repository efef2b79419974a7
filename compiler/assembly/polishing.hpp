#pragma once

#include "compiler/assembly/stop_rater.hpp"

namespace konane {

/// Changes a few stones at a time while the pattern equals the goal, and gives the smallest that it meets.
Pattern polished(Sandbox& sandbox, StopRater& rater, Pattern pattern, Random& random);

}  // namespace konane
