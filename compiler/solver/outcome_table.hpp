#pragma once

#include <algorithm>
#include <memory>
#include <thread>

#include "base/platform/platform.hpp"
#include "compiler/solver/bitboard.hpp"
#include "compiler/solver/handicaps.hpp"

namespace konane {

/// Remembers with which handicaps the first player wins a small position, and with which loses. A win holds
/// for any larger handicap, and a loss for any smaller. The table grows while memory allows, and then
/// overwrites. Positions are stored and compared whole.
template <typename Bits>
class OutcomeTable {
 public:
  using Key = Stones<Bits>;

  explicit OutcomeTable(const Handicaps& games) : games_(games) { resize(kFirstBits); }

  /// While the table is shared, each use locks its bucket. Only one thread may be using it when this changes.
  void setShared(bool isShared) { isShared_ = isShared; }

  void prefetch(Key stones) const { __builtin_prefetch(&bucketOf(stones), 1); }

  [[nodiscard]] std::optional<bool> find(Key stones, Handicap game) const {
    Bucket& bucket = bucketOf(stones);
    // Most positions are new, and the tags show that without the cost of a lock.
    const auto hasTag = [&](const auto& tag) { return tag.load(std::memory_order_relaxed) == tagOf(stones); };
    if (std::ranges::none_of(bucket.tags, hasTag)) return std::nullopt;
    const Lock lock(bucket, isShared_);
    for (int way = 0; way < kWays; ++way) {
      if (bucket.keys[way] != stones) continue;
      const Results& results = bucket.results[way];
      for (int index = 0; index < results.count; ++index) {
        if (implies(results.list[index], game)) return results.list[index].wins != 0;
      }
      break;
    }
    return std::nullopt;
  }

  /// Positions that took more `nodes` to settle are kept longer.
  void insert(Key stones, Handicap game, bool wins, std::uint64_t nodes) {
    Bucket& bucket = bucketOf(stones);
    const Lock lock(bucket, isShared_);
    Results& results = bucket.results[wayFor(bucket, stones)];
    const Result fresh{static_cast<std::uint16_t>(game), wins};
    const auto end =
        std::remove_if(results.list.begin(), results.list.begin() + results.count, [&](Result old) {
          return old.wins == fresh.wins && implies(fresh, static_cast<Handicap>(old.game));
        });
    results.count = static_cast<std::uint8_t>(end - results.list.begin());
    if (results.count == kResults)
      std::shift_left(results.list.begin(), results.list.begin() + results.count--, 1);
    results.list[results.count++] = fresh;
    results.weight = std::max<std::uint8_t>(results.weight, std::bit_width(nodes));
  }

  /// Says whether it is time to grow, after so many nodes in all, and whether memory allows that.
  [[nodiscard]] bool shouldGrow(std::uint64_t nodes, const Budget& budget) const {
    // A large table asks for twice its need, which leaves room for the rest of the search.
    return nodes > kNodesPerBucket * size() &&
           (bits_ < kSmallBits || budget.affords(2 * (sizeof(Bucket) << nextBits())));
  }

  /// Only one thread may be using the table.
  void grow() {
    const std::size_t oldSize = size();
    const Buckets old = resize(nextBits());
    for (std::size_t index = 0; index < oldSize; ++index) {
      for (int way = 0; way < kWays; ++way) {
        if (old[index].results[way].count == 0) continue;
        Bucket& bucket = bucketOf(old[index].keys[way]);
        bucket.results[wayFor(bucket, old[index].keys[way])] = old[index].results[way];
      }
    }
  }

  void clear() { resize(kFirstBits); }

 private:
  static constexpr int kWays = 2;
  // With so many results for each position, a bucket fills one line of the cache, or two.
  static constexpr int kResults = sizeof(Bits) == 8 ? 6 : 14;
  // Most boards are tiny, so the table starts small.
  static constexpr int kFirstBits = 8;
  static constexpr int kSmallBits = 14;
  static constexpr int kLargeBits = 22;
  // Most positions are never met again, so a roomier table saves fewer nodes than it costs to clear.
  static constexpr std::uint64_t kNodesPerBucket = 8;
  static constexpr std::size_t kHugePage = 2 << 20;

  struct Result {
    std::uint16_t game : 15;
    std::uint16_t wins : 1;
  };
  struct Results {
    std::array<Result, kResults> list;
    std::uint8_t count;
    std::uint8_t weight;
  };
  struct alignas(64) Bucket {
    std::array<Key, kWays> keys;
    std::array<Results, kWays> results;
    std::array<std::atomic<std::uint8_t>, kWays> tags;  // Each is one byte of its key's hash.
    std::atomic<bool> isLocked;
  };
  struct Release {
    std::align_val_t alignment;
    void operator()(Bucket* buckets) const { ::operator delete(buckets, alignment); }
  };
  using Buckets = std::unique_ptr<Bucket[], Release>;

  class Lock {
   public:
    Lock(Bucket& bucket, bool isNeeded) : bucket_(bucket) {
      while (isNeeded && bucket.isLocked.exchange(true, std::memory_order_acquire)) std::this_thread::yield();
    }
    ~Lock() { bucket_.isLocked.store(false, std::memory_order_release); }
    Lock(const Lock&) = delete;
    Lock& operator=(const Lock&) = delete;

   private:
    Bucket& bucket_;
  };

  [[nodiscard]] std::size_t size() const { return std::size_t{1} << bits_; }
  [[nodiscard]] int nextBits() const { return bits_ + (bits_ < kLargeBits ? 2 : 1); }
  [[nodiscard]] Bucket& bucketOf(Key stones) const { return buckets_[stones.hash() >> (64 - bits_)]; }

  static std::uint8_t tagOf(Key stones) { return static_cast<std::uint8_t>(stones.hash() >> 24); }

  [[nodiscard]] bool implies(Result known, Handicap game) const {
    const auto other = static_cast<Handicap>(known.game);
    return known.wins != 0 ? games_.isKnownAtMost(other, game) : games_.isKnownAtMost(game, other);
  }

  /// Finds the position's place in its bucket, or makes one where the cheapest other stood.
  static int wayFor(Bucket& bucket, Key stones) {
    for (int way = 0; way < kWays; ++way) {
      if (bucket.keys[way] == stones) return way;
    }
    const int way = bucket.results[1].weight < bucket.results[0].weight ? 1 : 0;
    bucket.keys[way] = stones;
    bucket.tags[way].store(tagOf(stones), std::memory_order_relaxed);
    bucket.results[way] = {};
    return way;
  }

  /// Makes an empty table, and gives the old one.
  Buckets resize(int bits) {
    const std::size_t bytes = sizeof(Bucket) << bits;
    const std::align_val_t alignment{bytes >= kHugePage ? kHugePage : alignof(Bucket)};
    Buckets fresh(static_cast<Bucket*>(::operator new(bytes, alignment)), {alignment});
    // Nearly every look at a large table would otherwise miss the processor's cache of pages.
    if (bytes >= kHugePage) platform::adviseHugePages(fresh.get(), bytes);
    std::uninitialized_value_construct_n(fresh.get(), std::size_t{1} << bits);
    bits_ = bits;
    return std::exchange(buckets_, std::move(fresh));
  }

  const Handicaps& games_;
  Buckets buckets_{nullptr, {}};
  int bits_ = 0;
  bool isShared_ = false;
};

}  // namespace konane
