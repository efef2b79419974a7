#pragma once

#include "compiler/search/atlas_builder.hpp"

namespace konane {

/// The guided search for one value, from round to round.
class Hunt {
 public:
  /// The goal is a game of the store, whose budget limits the rounds.
  Hunt(GameStore& store, Atlas atlas, const Aim& aim, std::uint64_t seed);

  /// Gives the limit that has cut the round short, if one has. What was found until then is kept.
  std::optional<Error> runRound(int effort = kEffortWithAim);

  [[nodiscard]] const Atlas& atlas() const { return atlas_; }
  /// This is the smallest board so far, which nothing has verified.
  [[nodiscard]] const std::optional<AtlasEntry>& best() const { return best_; }
  /// Gives the value nearest to the goal that has a board of the right kind, if any has.
  std::optional<GameId> nearest();

 private:
  GameStore& store_;
  Atlas atlas_;
  Aim aim_;
  std::uint64_t seed_;
  std::optional<AtlasEntry> best_;
};

}  // namespace konane
