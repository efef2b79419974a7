#pragma once

#include <functional>

namespace konane {

/// The number of cores that this process may use.
int coreCount();

/// Runs `work(0)` … `work(count - 1)` at once, each on a stack that holds `Budget::kMaxDepth` levels.
/// Waits for all of them, then rethrows the first one's exception, if any.
void runOnDeepStacks(int count, const std::function<void(int)>& work);

/// Runs the work on this thread if it already has a deep stack, and else on a new thread that has one.
void runOnDeepStack(const std::function<void()>& work);

}  // namespace konane
