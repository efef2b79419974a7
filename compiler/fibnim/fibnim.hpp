#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace konane {

/// A position of Fibonacci Nim, analysed. Numbers are decimal text, since a pile may have any length.
struct FibNimAnalysis {
  enum class Verdict : std::uint8_t { WinsOutright, Wins, TooMany, LetsOpponentTakeNext };
  struct Tail {
    std::string tokens;
    std::string nextTerm;  // empty for the whole pile
    Verdict verdict;
  };

  std::string pile;
  std::string mostTokens;               // that may be taken now
  std::vector<std::string> zeckendorf;  // largest first
  std::vector<Tail> tails;              // shortest first
  std::vector<std::string> winningMoves;
  std::string chance;  // that a random legal move wins, in lowest terms; empty if there is no move
  std::optional<std::int64_t> nimber;
};

/// `last` is the size of the last move; without one, the move is the opening.
FibNimAnalysis analyseFibNim(const std::string& pile, const std::optional<std::string>& last);

inline constexpr std::int64_t kLargestNimberPile = 20'000;

/// The position's nimber. Refuses a pile above `kLargestNimberPile`.
std::int64_t fibNimNimber(std::int64_t pile, std::optional<std::int64_t> last);

}  // namespace konane
