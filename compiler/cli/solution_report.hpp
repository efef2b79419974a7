#pragma once

#include "compiler/cli/json.hpp"
#include "compiler/cli/report.hpp"

namespace konane {

/// What `solve --moves` says beyond who wins.
struct Solution {
  std::vector<std::optional<Move>> replies;  // For each move of the board that loses, this reply beats it.
  std::vector<WinningStrategy> strategies;   // In the first Left starts, and in the second Right.
};

/// Leaves out what a limit stops, with a note.
Solution solutionOf(Session& session, const Board& board, const SolvedBoard& solved, std::optional<int> depth,
                    Report& report);

std::string strategyText(const WinningStrategy& strategy);
Json strategyJson(const WinningStrategy& strategy);

}  // namespace konane
