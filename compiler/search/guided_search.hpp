#pragma once

#include "compiler/search/tasks.hpp"
#include "konane/search.hpp"

namespace konane {

/// The guided search for one value, from round to round.
class ValueSearch {
 public:
  /// The goal is a game of the store, whose budget limits the rounds.
  ValueSearch(GameStore& store, Atlas atlas, const Target& target, std::uint64_t seed);

  /// Gives the limit that has cut the round short, if one has. What was found until then is kept.
  std::optional<Error> runRound(const RoundPlan& plan = roundForValue());

  [[nodiscard]] const Atlas& atlas() const { return atlas_; }
  /// This is the smallest board so far, which nothing has verified.
  [[nodiscard]] const std::optional<AtlasEntry>& best() const { return best_; }
  /// Gives the value nearest to the goal that has a board of the right kind, if any has, as a game of
  /// `store`.
  std::optional<GameId> nearest(GameStore& store);

 private:
  /// Lists the atlas's values that have a board of the right kind, and their negatives.
  GameIds knownValues();

  GameStore store_;  // This holds every value of the atlas, which the caller's store would keep for good.
  Atlas atlas_;
  Target target_;
  std::uint64_t seed_;
  std::map<std::string, GameId, std::less<>> parsed_;
  std::optional<AtlasEntry> best_;
};

}  // namespace konane
