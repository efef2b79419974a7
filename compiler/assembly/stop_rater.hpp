#pragma once

#include "compiler/assembly/evaluator.hpp"

namespace konane {

/// Some of one player's options of the goal, with a bit for each.
using OptionSet = std::uint32_t;

/// Compares the value that each stop leaves with the options of the game that is wanted, the goal.
class StopRater {
 public:
  static constexpr std::size_t kMostOptions = 31;  // `allOptions` needs one bit of an `OptionSet` to spare.

  struct Rating {
    OptionSet matched = 0;   // The stop is at least as good as these options.
    bool isTooGood = false;  // It is at least as good as the goal itself.
  };

  /// The goal must have no more than `kMostOptions` options on a side.
  StopRater(GameStore& store, GameId goal);

  [[nodiscard]] GameId goal() const { return goal_; }
  [[nodiscard]] const GameIds& options(Player player) const { return options_[player]; }
  [[nodiscard]] OptionSet allOptions(Player player) const { return (1U << options_[player].size()) - 1; }
  Rating rate(const Stop& stop);
  /// Says whether the evaluator's pattern is found to equal the goal.
  bool isMetBy(PatternEvaluator& evaluator);

 private:
  GameStore& store_;
  GameId goal_;
  Form options_;
  PerPlayer<tsl::robin_map<GameId, Rating>> known_;
};

}  // namespace konane
