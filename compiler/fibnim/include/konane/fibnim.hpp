#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace konane {

/// A position of Fibonacci Nim, analysed. Numbers are decimal text, since a pile may have any length.
struct FibNimAnalysis {
  enum class Result : std::uint8_t { WinsOutright, Wins, TooMany, LetsOpponentTakeNext };
  struct Tail {
    std::string tokens;
    std::string nextTerm;  // The tail that is the whole pile has none.
    Result result;
  };

  std::string pile;
  std::string mostTokens;               // So many may be taken now.
  std::vector<std::string> zeckendorf;  // The largest term comes first.
  std::vector<Tail> tails;              // The shortest comes first.
  std::vector<std::string> winningMoves;
  std::string chance;  // A random legal move wins with this chance. It is empty if there is no move.
  std::optional<std::int64_t> nimber;
};

}  // namespace konane
