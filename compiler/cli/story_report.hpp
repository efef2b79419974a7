#pragma once

#include "compiler/cli/json.hpp"

namespace konane {

/// Gives a line for each move, or for each run of neighbouring stops that have the same story.
std::string storiesText(const std::vector<MoveStory>& stories, std::string_view indent);
Json storiesJson(const std::vector<MoveStory>& stories);

}  // namespace konane
