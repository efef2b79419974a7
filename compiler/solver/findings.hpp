#pragma once

#include <map>
#include <string>

#include "base/players.hpp"
#include "compiler/game/dyadic.hpp"

namespace konane {

/// What play has shown about a board, for the user whose search ends at a limit.
class Findings {
 public:
  /// Records whether the player, moving first, wins the board less the number.
  void add(Dyadic number, Player player, bool wins) { wins_[number][player] = wins; }

  /// Gives, for example, "the outcome is L, and the value is > 1 and <= 2". It is empty if nothing is known.
  [[nodiscard]] std::string text() const;

 private:
  std::map<Dyadic, PerPlayer<std::optional<bool>>> wins_;
};

}  // namespace konane
