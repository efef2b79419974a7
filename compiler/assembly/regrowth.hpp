#pragma once

#include "compiler/assembly/growth.hpp"

namespace konane {

/// Grows a draft from each core, and keeps cutting them back and growing them again, for about so much of the
/// sandbox's work. Gives the drafts that it has finished with fewer stones than `toBeat`, the smallest
/// first.
std::vector<Draft> regrown(const Workshop& workshop, const std::vector<Pattern>& cores, std::uint64_t work,
                           int toBeat);

}  // namespace konane
