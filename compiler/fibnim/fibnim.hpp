#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/budget.hpp"

namespace konane {

/// A position of Fibonacci Nim, analysed. Numbers are decimal text, since a pile may have any length.
struct FibNimAnalysis {
  enum class Verdict : std::uint8_t { WinsOutright, Wins, TooMany, LetsOpponentTakeNext };
  struct Tail {
    std::string tokens;
    std::string nextTerm;  // The tail that is the whole pile has none.
    Verdict verdict;
  };

  std::string pile;
  std::string mostTokens;               // So many may be taken now.
  std::vector<std::string> zeckendorf;  // The largest term comes first.
  std::vector<Tail> tails;              // The shortest comes first.
  std::vector<std::string> winningMoves;
  std::string chance;  // A random legal move wins with this chance. It is empty if there is no move.
  std::optional<std::int64_t> nimber;
};

/// `last` is the size of the last move; without one, the move is the opening.
FibNimAnalysis analyseFibNim(const std::string& pile, const std::optional<std::string>& last, Budget& budget);

/// The work grows with the square of the pile, and this one takes about a second.
inline constexpr std::int64_t kLargestNimberPile = 20'000;

/// Finds the position's nimber. Refuses a pile above `kLargestNimberPile`.
std::int64_t fibNimNimber(std::int64_t pile, std::optional<std::int64_t> last, Budget& budget);

}  // namespace konane
