#include "base/threads.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <future>
#include <vector>

#include "base/platform/platform.hpp"
#include "base/temporarily.hpp"
#include "konane/error.hpp"

namespace konane {
namespace {

// A stack of this size holds this many levels of any recursion, at about 4 KiB each.
constexpr std::uint64_t kStackBytes = std::uint64_t{1} << 30;
constexpr std::uint64_t kMaxDepth = 250'000;
// Where address space is short, the stacks hold fewer levels, but are no smaller than this.
constexpr std::uint64_t kLeastStackBytes = 4 << 20;

std::atomic<std::uint64_t> bytesInStacks = 0;

thread_local std::uint64_t stackBytes = 0;  // This is 0 on a thread that was not started here.

}  // namespace

int depthOfThisStack() {
  return static_cast<int>(stackBytes == 0 ? kMaxDepth : stackBytes * kMaxDepth / kStackBytes);
}

void runOnDeepStacks(int count, const std::function<void(int)>& work) {
  // All stacks share half of the address space, and each call takes half of what other calls have left of
  // that.
  std::uint64_t taken = bytesInStacks;
  std::uint64_t bytes = 0;
  do {
    const std::uint64_t left = std::max(platform::addressSpace() / 2, taken) - taken;
    bytes =
        std::clamp<std::uint64_t>(left / 2 / std::max(count, 1), kLeastStackBytes, platform::largestStack());
  } while (!bytesInStacks.compare_exchange_weak(taken, taken + bytes * count));
  std::vector<std::exception_ptr> failures(count);
  const bool allStarted = platform::runOnStacks(count, bytes, [&](int index) {
    stackBytes = bytes;
    try {
      work(index);
    } catch (...) {
      failures[index] = std::current_exception();
    }
  });
  bytesInStacks -= bytes * count;
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
  if (!allStarted) throw Error(LimitKind::Memory, "cannot start a thread; try fewer threads");
}

void runBeside(const std::function<void()>& here, const std::function<void()>& beside) {
  // The future waits for its thread when it is destroyed, even if `here` throws.
  std::future<void> other = std::async(std::launch::async, [&] { runOnDeepStack(beside); });
  here();
  other.get();
}

void runOnShallowStack(const std::function<void()>& work) {
  constexpr std::uint64_t kMostBytes = 1 << 20;
  constexpr std::uint64_t kLeastBytes = 48 << 10;
  // The other half is for the frames that count as no level.
  const std::uint64_t bytes = std::min<std::uint64_t>(kMostBytes, platform::stackLeft() / 2);
  if (bytes < kLeastBytes) return;
  const Temporarily shallow(stackBytes, bytes);
  work();
}

void runOnDeepStack(const std::function<void()>& work) {
  if (stackBytes > 0) return work();
  runOnDeepStacks(1, [&](int /*thread*/) { work(); });
}

}  // namespace konane
