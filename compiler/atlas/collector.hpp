#pragma once

#include "compiler/atlas/explorer.hpp"

namespace konane {

/// Values up to this birthday are all wanted, as boards and as endings.
inline constexpr int kCompleteDay = 3;

/// Gathers, from explored positions, what improves on an atlas that it only reads.
class Collector {
 public:
  Collector(GameStore& store, const Atlas& known) : store_(store), known_(known) {}

  void consider(const Explorer& explorer, SmallPosition position, const Exploration& exploration);
  /// A board whose value is known by other means.
  void offer(Game value, AtlasEntry entry) { found_.offer(store_, value, std::move(entry)); }
  Atlas take() { return std::move(found_); }

 private:
  /// The fewest stones known for each choice of needs, then for an ending.
  using Sizes = std::array<int, 5>;
  Sizes& sizesOf(Game game);

  GameStore& store_;
  const Atlas& known_;
  Atlas found_;
  tsl::robin_map<Game, Sizes> sizes_;
};

/// The position as the end of a lane, if its black stone on `arrival` can be the one that completes it.
std::optional<AtlasEntry> asEnding(const Explorer& explorer, SmallPosition position,
                                   const Exploration& exploration, Cell arrival);

}  // namespace konane
