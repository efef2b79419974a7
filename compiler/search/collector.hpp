#pragma once

#include "compiler/search/explorer.hpp"

namespace konane {

/// Gathers the explored positions that improve on an atlas, which it only reads.
class Collector {
 public:
  Collector(GameStore& store, const Atlas& known) : store_(store), known_(known) {}

  void consider(const Explorer& explorer, SmallPosition position, const Exploration& exploration);
  /// Takes a board whose value is known without exploring it.
  void offer(GameId value, AtlasEntry entry) { found_.offer(store_, value, std::move(entry)); }
  Atlas take() { return std::move(found_); }

 private:
  /// Holds the fewest stones known for each choice of needs, and then for an ending.
  using Sizes = std::array<int, 5>;
  Sizes& sizesOf(GameId game);

  GameStore& store_;
  const Atlas& known_;
  Atlas found_;
  tsl::robin_map<GameId, Sizes> sizes_;
};

/// Turns the position into the ending of a lane, if one of its black stones can be the one that completes it.
std::optional<AtlasEntry> asEnding(const Explorer& explorer, SmallPosition position,
                                   const Exploration& exploration);

}  // namespace konane
