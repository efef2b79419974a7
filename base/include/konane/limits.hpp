#pragma once

#include <atomic>
#include <cstdint>
#include <functional>

namespace konane {

struct Progress {
  double seconds = 0;
  std::uint64_t steps = 0;
  std::uint64_t residentBytes = 0;
};

/// What one operation may spend. Past a limit it throws an `Error` of kind `Limit`.
struct Limits {
  double timeoutSeconds = 0;  // With 0 there is no deadline.
  std::uint64_t maxMemoryBytes =
      0;  // This counts the whole process. 0 means half the machine's, at most 4 GiB.
  std::uint64_t maxStones = 2'000'000;    // A compiled board may have so many stones.
  std::uint64_t maxSteps = 5'000'000;     // One written game, or one sum, may take so many steps.
  std::uint64_t maxPrinted = 10'000'000;  // One printed value may have so many bytes.
  const std::atomic<bool>* cancel = nullptr;
  std::function<void(const Progress&)> progress;  // This is called about fifty times a second.
};

}  // namespace konane
