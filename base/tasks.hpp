#pragma once

#include <atomic>

#include "base/budget.hpp"
#include "base/threads.hpp"

namespace konane {

/// Calls `task(index, budget)` for each index below `count`, on as many cores as there are. Each call has a
/// budget of its own, whose steps count from 0. A thread that meets an error takes no further task, and the
/// error is thrown once all have ended.
template <typename Task>
void runTasks(const Budget& shared, int count, Task task) {
  const std::atomic<bool> never = false;
  std::atomic<int> next = 0;
  runOnDeepStacks(std::min(count, shared.cores().count), [&](int thread) {
    for (int index = next++; index < count; index = next++) {
      // Only one thread reports progress.
      Budget budget = shared.helper(thread == 0 ? nullptr : &never);
      task(index, budget);
    }
  });
}

}  // namespace konane
