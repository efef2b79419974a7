#pragma once

#include "base/budget.hpp"
#include "konane/fibnim.hpp"

namespace konane {

/// `last` is the size of the last move; without one, the move is the opening.
FibNimAnalysis analyseFibNim(const std::string& pile, const std::optional<std::string>& last, Budget& budget);

/// The work grows with the square of the pile, and this one takes about a second.
inline constexpr std::int64_t kLargestNimberPile = 20'000;

/// Finds the position's nimber. Refuses a pile above `kLargestNimberPile`.
std::int64_t fibNimNimber(std::int64_t pile, std::optional<std::int64_t> last, Budget& budget);

}  // namespace konane
