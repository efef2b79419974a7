#pragma once

#include <functional>

namespace konane {

/// Says how many levels of recursion this thread's stack holds, if it is a deep one.
int depthOfThisStack();

/// Runs `work(0)` … `work(count - 1)` at once, each on a deep stack.
/// Waits for all of them, then rethrows the first one's exception, if any.
void runOnDeepStacks(int count, const std::function<void(int)>& work);

/// Runs `here` on this thread and `beside` on a new one with a deep stack. Waits for both, and rethrows as
/// above.
void runBeside(const std::function<void()>& here, const std::function<void()>& beside);

/// Lets this thread's own stack pass for a deep one that holds only a few hundred levels. That saves starting
/// a thread for work that is probably small. If too little of the stack is left, the work is not done.
void runOnShallowStack(const std::function<void()>& work);

/// Runs the work on this thread if it already has a deep stack, and else on a new thread that has one.
void runOnDeepStack(const std::function<void()>& work);

}  // namespace konane
