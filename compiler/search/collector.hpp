#pragma once

#include "compiler/search/explorer.hpp"
#include "compiler/search/target.hpp"

namespace konane {

/// Gathers the positions that improve on an atlas, which it only reads. It wants every value of day 3. Of the
/// later ones it wants those with a short name, or with a target those nearest to it, from which the next
/// round can go on.
class Collector {
 public:
  struct Finds {
    Atlas entries;
    /// This is the smallest board that fits the target. An atlas may have no place for it.
    std::optional<AtlasEntry> best;
  };

  /// `similar` has the atlas's values that are nearest to the target. What is gathered goes into `finds` at
  /// once, so that a limit loses nothing.
  Collector(GameStore& store, const Atlas& known, const std::optional<Target>& target, const GameIds& similar,
            Finds& finds);

  /// An exhaustive search must keep every value, or no board could be called minimal.
  void wantEveryValue() { wantsAll_ = true; }
  void consider(const Explorer& explorer, SmallPosition position, const Exploration& exploration);
  /// Takes a board whose value is known without exploring it.
  void offer(GameId value, AtlasEntry entry);

 private:
  /// Holds the fewest stones known for each of `kEntryKinds`.
  using Sizes = std::array<int, kEntryKinds.size()>;
  Sizes& sizesOf(GameId game);
  bool isWanted(GameId value, int stones, BoardNeeds met);

  GameStore& store_;
  const Atlas& known_;
  std::optional<Target> target_;
  Finds& finds_;
  DistanceToGoal distance_;
  int nearest_ = INT_MAX;
  bool wantsAll_ = false;
  tsl::robin_map<GameId, Sizes> sizes_;
};

}  // namespace konane
