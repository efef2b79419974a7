#pragma once

#include "compiler/atlas/atlas.hpp"

namespace konane {

/// The kind of board that a walk looks for.
struct Quest {
  BoardNeeds needs;
  bool isEnding = false;

  /// Gives the record's smallest entry of this kind.
  [[nodiscard]] const std::optional<AtlasEntry>& entryIn(const AtlasRecord& record) const {
    return isEnding ? record.ending : record.board(needs);
  }
};

inline constexpr Quest kAnyBoard{};
inline constexpr Quest kEdgeFreeBoard{{.edgeFree = true}};
inline constexpr Quest kCheckerboard{{.checkerboard = true}};
inline constexpr Quest kEnding{{.edgeFree = true}, true};

/// The one value that a search is after.
struct Aim {
  GameId goal{};
  BoardNeeds needs;
  std::optional<Cell> box;  // This is the greatest width and height.

  /// Turns the entry so that it fits the box, if it can, and gives nothing unless it meets the needs.
  [[nodiscard]] std::optional<AtlasEntry> suited(const AtlasEntry& entry) const;
};

using OptionPrints = PerPlayer<std::vector<std::uint64_t>>;
OptionPrints printsOf(GameStore& store, GameId game);

/// Measures how unlike the target a value is, by the options that they do not share.
int distance(const OptionPrints& value, const OptionPrints& target);

/// Gives that distance for two games, and remembers it.
class Unlikeness {
 public:
  explicit Unlikeness(GameStore& store) : store_(store) {}

  int operator()(GameId value, GameId target);

 private:
  GameStore& store_;
  tsl::robin_map<std::uint64_t, int, MixedHash> known_;
};

/// Measures the distance from one goal more finely. An option that is missing counts less if there is a
/// similar one.
class Compass {
 public:
  /// So many of its units make one of `distance`.
  static constexpr int kFineness = 4;

  Compass(GameStore& store, GameId goal) : store_(store), goal_(goal) {}

  int distanceOf(GameId value);

 private:
  GameStore& store_;
  GameId goal_;
  Unlikeness unlikeness_{store_};
  tsl::robin_map<GameId, int> distances_;
};

/// Lists the entries of this kind that are nearest to the goal, the nearest first, each with its value.
std::vector<std::pair<GameId, AtlasEntry>> nearestEntries(GameStore& store, const Atlas& atlas, GameId goal,
                                                          Quest quest, std::size_t count);

/// Lists those of the entries nearest to the game that suit the aim.
std::vector<AtlasEntry> startsNear(GameStore& store, const Atlas& atlas, GameId game, const Aim& aim,
                                   std::size_t count);

}  // namespace konane
