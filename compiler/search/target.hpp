#pragma once

#include <span>

#include "compiler/atlas/atlas.hpp"

namespace konane {

/// The one value that a search is after, and what its board must be like.
struct Target {
  GameId goal{};
  BoardNeeds needs;
  std::optional<Cell> box;  // This is the greatest width and height.

  /// Turns the entry so that it fits the box, if it can, and gives nothing unless it meets the needs.
  [[nodiscard]] std::optional<AtlasEntry> fitted(const AtlasEntry& entry) const;
  /// Replaces `best` if the entry fits, and is smaller.
  void keepIfBetter(std::optional<AtlasEntry>& best, const AtlasEntry& entry) const;
};

/// Counts the options that the two games do not share. One that `value` lacks counts more than one too many.
int differenceInOptions(GameStore& store, GameId value, GameId wanted);

/// Measures how far values are from one goal. It is finer than `differenceInOptions`, since an option that is
/// missing counts less if there is a similar one.
class DistanceToGoal {
 public:
  /// This is the distance of a value that has one option too many.
  static constexpr int kOneOption = 4;

  DistanceToGoal(GameStore& store, GameId goal);

  int of(GameId value);
  /// Gives so many of the values, the nearest first.
  GameIds nearest(GameIds values, std::size_t count);

 private:
  GameStore& store_;
  Form wanted_;
  tsl::robin_map<GameId, int> known_;
};

/// Draws values of day 3, and picks the one whose entry of that kind is missing, or else largest.
GameId valueWithLargeEntry(GameStore& store, const Atlas& atlas, const GameIds& young, EntryKind kind,
                           Random& random);

}  // namespace konane
