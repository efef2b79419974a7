#pragma once

#include <memory>
#include <optional>
#include <span>

#include "compiler/solver/position.hpp"

namespace konane {

/// The marks of one proof are a stretch of the trail.
struct Footprint {
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// Records, in order, everything that the proofs under way have changed, and tests whether two could disturb
/// each other.
class Trail {
 public:
  explicit Trail(const Position& position);

  Marks& marks() { return marks_; }

  /// Leaves one mark for each square from `begin` on, and returns them.
  std::span<const Mark> condenseFrom(std::size_t begin);

  /// Finds two footprints that share a square, or across which a jump could become legal.
  std::optional<std::pair<int, int>> findConflict(std::span<const Footprint> footprints);

 private:
  struct Claim {
    std::uint32_t owner : 28 = 0;  // This is 1 more than the index of a footprint, or 0 for none.
    std::uint32_t contents : 4 = 0;
  };

  [[nodiscard]] std::span<const Mark> marksOf(Footprint footprint) const {
    return {marks_.data() + footprint.begin, marks_.data() + footprint.end};
  }
  std::optional<std::pair<int, int>> claim(std::span<const Footprint> footprints);
  [[nodiscard]] std::optional<int> rivalAcrossJump(Square square) const;
  [[nodiscard]] bool couldBeLegal(Square from, int step) const;

  const Position& position_;
  Marks marks_;
  std::unique_ptr<Claim[], void (*)(void*)> scratch_;  // This is all zero between calls.
};

/// Groups jumps that share a cell.
std::vector<LiveJumps> clustersOf(const Position& position, const LiveJumps& live);

}  // namespace konane
