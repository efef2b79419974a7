#pragma once

#include "compiler/spec/spec.hpp"
#include "konane/konane.hpp"

namespace konane {

/// What a `claim` says: the board, or else a game, stands in some relation to a game.
struct ClaimedComparison {
  std::optional<Game> left;
  Relation relation = Relation::Equal;
  Game right;

  /// Gives the claim in a form that reads back, with the board on the left.
  [[nodiscard]] std::string text(Notation notation) const;
};

ClaimedComparison readClaim(Session& session, const SpecEntry& entry);

}  // namespace konane
