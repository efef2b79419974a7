#pragma once

#include <cstddef>
#include <cstdint>

namespace konane {

/// The SplitMix64 finalizer. It is the same on every platform, so orders built on it repeat.
constexpr std::uint64_t mixBits(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

constexpr std::uint64_t combineHash(std::uint64_t seed, std::uint64_t value) {
  return mixBits(seed * 0x9e3779b97f4a7c15 + value + 1);
}

struct MixedHash {
  std::size_t operator()(std::uint64_t key) const { return mixBits(key); }
};

/// A seeded generator whose sequence does not depend on the standard library.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(mixBits(seed)) {}
  std::uint64_t next() { return mixBits(state_ += 0x9e3779b97f4a7c15); }
  int below(std::size_t bound) { return static_cast<int>(next() % bound); }

 private:
  std::uint64_t state_;
};

}  // namespace konane
