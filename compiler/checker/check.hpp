#pragma once

#include <functional>
#include <iosfwd>

// The checker includes nothing of ours, not even this header. It declares the checker for the rest of the
// program.
namespace konane_check {

/// Gives 0 if the proof is accepted, 1 if a step is wrong, and 2 if it cannot be read.
int check(std::istream& proof, std::ostream& report, const std::function<void()>& beforeLine);

}  // namespace konane_check
