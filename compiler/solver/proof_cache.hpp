#pragma once

#include <memory>
#include <span>

#include "compiler/game/game_store.hpp"
#include "compiler/solver/position.hpp"

namespace konane {

/// Remembers the values of clusters, with the surroundings that each proof read. A hash only finds
/// candidates: a proof is reused only after every cell that it read has been compared.
class ProofCache {
 public:
  struct Result {
    GameId value{};
    bool isExact = true;  // Only the estimator stores one that is not, and it is found only on the same spot.
  };

  /// On a hit, appends the proof's footprint to `trail`.
  std::optional<Result> find(const Position& position, const LiveJumps& live, Marks& trail);
  void insert(const Position& position, const LiveJumps& live, std::span<const Mark> footprint,
              Result result);

  [[nodiscard]] std::size_t bytesInserted() const { return bytesInserted_; }

 private:
  struct Witness {
    Square offset;
    std::uint32_t surroundings : 24;
    std::uint32_t contents : 8;
  };
  struct Proof {
    Result result;
    int stride = 0;
    std::vector<Jump> jumps;  // These are relative to the square of the first.
    std::vector<Witness> witnesses;
    mutable std::size_t lastDifference = 0;  // Boards that look alike tend to differ at this witness again.
  };
  using Bucket = std::vector<std::shared_ptr<const Proof>>;  // The most recently used comes first.

  static std::array<std::uint64_t, 2> keysOf(const Position& position, const LiveJumps& live);
  static bool holds(const Proof& proof, const Position& position, const LiveJumps& live);

  tsl::robin_map<std::uint64_t, Bucket, MixedHash> buckets_;
  std::size_t bytesInserted_ = 0;
};

}  // namespace konane
