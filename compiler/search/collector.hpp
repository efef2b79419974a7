#pragma once

#include "compiler/search/aim.hpp"
#include "compiler/search/explorer.hpp"

namespace konane {

/// What a task has found.
struct Harvest {
  Atlas entries;
  std::optional<AtlasEntry>
      best;  // This is the smallest board that suits the aim, which an atlas may have no place for.
};

/// Gathers the explored positions that improve on an atlas, which it only reads. With an aim, it keeps of the
/// later values only the nearest, from which the next round can go on.
class Collector {
 public:
  Collector(GameStore& store, const Atlas& known, const std::optional<Aim>& aim = std::nullopt);

  void consider(const Explorer& explorer, SmallPosition position, const Exploration& exploration);
  /// Takes a board whose value is known without exploring it.
  void offer(GameId value, AtlasEntry entry);
  Harvest take() { return std::move(found_); }

 private:
  /// Holds the fewest stones known for each choice of needs, and then for an ending.
  using Sizes = std::array<int, 5>;
  Sizes& sizesOf(GameId game);
  bool isWanted(GameId value, int stones, BoardNeeds met);

  GameStore& store_;
  const Atlas& known_;
  std::optional<Aim> aim_;
  std::optional<Compass> compass_;
  int nearest_ = INT_MAX;
  Harvest found_;
  tsl::robin_map<GameId, Sizes> sizes_;
};

/// Replaces `best` if the entry suits the aim, and is smaller.
void keepIfBetter(std::optional<AtlasEntry>& best, const AtlasEntry& entry, const Aim& aim);

/// Turns the position into the ending of a lane, if one of its black stones can be the one that completes it.
std::optional<AtlasEntry> asEnding(const Explorer& explorer, SmallPosition position,
                                   const Exploration& exploration);

}  // namespace konane
