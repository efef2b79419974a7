#pragma once

#include <memory>
#include <span>

#include "compiler/game/game_store.hpp"
#include "compiler/solver/position.hpp"

namespace konane {

/// Values of clusters, with the surroundings that each proof read. A hash only finds candidates: a proof is
/// reused after every cell that it read has been compared.
class ProofCache {
 public:
  /// On a hit, appends the proof's footprint to `trail`.
  std::optional<Game> find(const Position& position, const LiveJumps& live, Marks& trail);
  void insert(const Position& position, const LiveJumps& live, std::span<const Mark> footprint, Game value);

  [[nodiscard]] std::size_t bytesInserted() const { return bytesInserted_; }

 private:
  struct Witness {
    Square offset;
    std::uint32_t surroundings : 24;
    std::uint32_t contents : 8;
  };
  struct Proof {
    Game value{};
    int stride = 0;
    std::vector<Jump> jumps;  // less 4 × the anchor, the square of the first
    std::vector<Witness> witnesses;
  };
  using Bucket = std::vector<std::shared_ptr<const Proof>>;  // most recently used first

  static std::array<std::uint64_t, 2> keysOf(const Position& position, const LiveJumps& live);
  static bool holds(const Proof& proof, const Position& position, const LiveJumps& live);

  tsl::robin_map<std::uint64_t, Bucket, MixedHash> buckets_;
  std::size_t bytesInserted_ = 0;
};

}  // namespace konane
