#pragma once

#include <tsl/robin_map.h>

#include <optional>
#include <span>

#include "base/hash.hpp"
#include "compiler/solver/position.hpp"

namespace konane {

/// These treat lists of jumps as sets.
LiveJumps unionOf(const LiveJumps& first, const LiveJumps& second);
LiveJumps differenceOf(const LiveJumps& first, const LiveJumps& second);

/// On a checkerboard no stone can be blocked, so a gadget's jumps are legal from the start, and only
/// punished. A *sleeper* is a group of such jumps that is worth 0. It is asleep while the cells that punish
/// them are as they were. Like all advice, this only steers the prover.
class Sleepers {
 public:
  using Index = int;

  explicit Sleepers(const Position& position) : position_(position) {}

  [[nodiscard]] bool empty() const { return groupOfJump_.empty(); }

  [[nodiscard]] bool has(Jump jump) const { return groupOfJump_.contains(jump); }

  /// Takes a cluster of the first position, with its footprint. It joins any sleeper that shares a cell.
  void add(const LiveJumps& cluster, const Marks& footprint);

  [[nodiscard]] const LiveJumps& jumpsOf(Index sleeper) const { return groups_[sleeper].jumps; }
  [[nodiscard]] bool isAsleep(Index sleeper) const;
  /// Lists, in rising order, the sleepers that are asleep and have all their jumps live.
  [[nodiscard]] std::vector<Index> asleepIn(const LiveJumps& live) const;
  [[nodiscard]] LiveJumps jumpsOf(std::span<const Index> sleepers) const;
  [[nodiscard]] LiveJumps asleepJumpsIn(const LiveJumps& live) const { return jumpsOf(asleepIn(live)); }
  /// Gives the jumps that belong to no sleeper, whether asleep or awake.
  [[nodiscard]] LiveJumps strangersIn(const LiveJumps& live) const;
  /// Gives the jumps of about half of these sleepers, or all if there is only one. The split goes by a bit of
  /// the sleeper's index, so two sets that differ in one sleeper have a half in common, whose lemma is
  /// reused.
  [[nodiscard]] LiveJumps firstHalfOf(const LiveJumps& jumps) const;
  /// Finds the sleeper that has the square in its footprint.
  [[nodiscard]] std::optional<Index> ownerOf(Square square) const;
  /// Says whether a move with one of these jumps takes a stone of a sleeper, whether asleep or awake.
  [[nodiscard]] bool areMetBy(const LiveJumps& live) const;
  /// Says whether the longest run that starts with this jump enters a sleeper in which it did not begin.
  [[nodiscard]] bool entersAnother(Jump first) const;
  /// Makes the jumps live that playing `jump` would wake.
  void wakeBefore(Jump jump, LiveJumps& live) const;

 private:
  struct Group {  // NOLINT(bugprone-exception-escape): moving a short list of jumps does not allocate.
    LiveJumps jumps;
    std::vector<std::pair<Square, Content>> cells;
  };

  template <typename Test>
  [[nodiscard]] bool takesStoneOf(Jump first, Test isMeant) const;

  const Position& position_;
  std::vector<Group> groups_;
  tsl::robin_map<Square, Index, MixedHash> groupOfSquare_;
  tsl::robin_map<Jump, Index, MixedHash> groupOfJump_;
};

}  // namespace konane
