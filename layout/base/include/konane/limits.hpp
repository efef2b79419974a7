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
  double timeoutSeconds = 0;              // 0: no deadline
  std::uint64_t maxMemoryBytes = 0;       // of the process; 0: half the machine's, at most 4 GiB
  std::uint64_t maxStones = 2'000'000;    // on a compiled board
  std::uint64_t maxSteps = 5'000'000;     // to bring one written game to canonical form
  std::uint64_t maxPrinted = 10'000'000;  // bytes of one printed value
  const std::atomic<bool>* cancel = nullptr;
  std::function<void(const Progress&)> progress;  // called about fifty times a second
};

}  // namespace konane
