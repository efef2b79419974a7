#pragma once

#include <memory>
#include <optional>
#include <span>

#include "compiler/game/game_store.hpp"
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

/// Adds what `evaluate` gives for each cluster, a value or a bound. Clusters whose footprints conflict are
/// joined and evaluated again, until those that are left are independent. Gives nothing as soon as `evaluate`
/// does.
template <typename Evaluate>
std::optional<GameId> sumOfIndependent(GameStore& store, Trail& trail, std::vector<LiveJumps>& clusters,
                                       Evaluate evaluate) {
  boost::container::small_vector<Footprint, 6> footprints(clusters.size());
  boost::container::small_vector<GameId, 6> values(clusters.size());
  const auto settle = [&](std::size_t index) {
    const std::size_t begin = trail.marks().size();
    const std::optional<GameId> value = evaluate(clusters[index]);
    footprints[index] = {begin, trail.marks().size()};
    values[index] = value.value_or(GameId::Zero);
    return value.has_value();
  };
  for (std::size_t index = 0; index < clusters.size(); ++index) {
    if (!settle(index)) return std::nullopt;
  }
  while (clusters.size() > 1) {
    const auto conflict = trail.findConflict({footprints.data(), footprints.size()});
    if (!conflict) break;
    const auto [kept, joined] = *conflict;
    clusters[kept].insert(clusters[kept].end(), clusters[joined].begin(), clusters[joined].end());
    std::sort(clusters[kept].begin(), clusters[kept].end());
    clusters.erase(clusters.begin() + joined);
    footprints.erase(footprints.begin() + joined);
    values.erase(values.begin() + joined);
    if (!settle(kept)) return std::nullopt;
  }
  GameId sum = GameId::Zero;
  for (const GameId value : values) sum = store.add(sum, value);
  return sum;
}

}  // namespace konane
