#pragma once

#include "compiler/assembly/growth.hpp"

namespace konane {

/// This counts positions that the sandbox plays.
struct Work {
  std::uint64_t usual = 0;
  int patience = 1;  // While nothing is finished, the search goes on so many times as long.
};

/// Grows a draft from each core, and keeps cutting them back and growing them again, for about so much work.
/// Gives the drafts that it has finished with fewer stones than `toBeat`, the smallest first.
std::vector<Draft> regrown(const Workshop& workshop, const std::vector<Pattern>& cores, Work work,
                           int toBeat);

}  // namespace konane
