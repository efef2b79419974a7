#include "base/threads.hpp"

#include <pthread.h>

#include <algorithm>
#include <exception>
#include <future>
#include <vector>

#include "base/machine.hpp"
#include "konane/error.hpp"

namespace konane {
namespace {

// This is only address space: a page is committed when the recursion reaches it. std::thread cannot set the
// size.
constexpr std::size_t kStackBytes = std::size_t{1} << 30;

// A stack of that size holds this many levels of any recursion, at about 4 KiB each.
constexpr int kMaxDepth = 250'000;
// Under `ulimit -v`, the stacks together take one part in this many of the address space, and hold fewer
// levels.
constexpr int kStacksShare = 4;

thread_local std::size_t stackBytes = 0;  // This is 0 on a thread that was not started here.

struct Worker {
  const std::function<void(int)>* work = nullptr;
  int index = 0;
  std::size_t stackBytes = 0;
  pthread_t thread{};
  bool started = false;
  std::exception_ptr failure;
};

void* runWorker(void* argument) {
  auto& worker = *static_cast<Worker*>(argument);
  stackBytes = worker.stackBytes;
  try {
    (*worker.work)(worker.index);
  } catch (...) {
    worker.failure = std::current_exception();
  }
  return nullptr;
}

}  // namespace

int depthOfThisStack() {
  return stackBytes == 0 ? kMaxDepth : static_cast<int>(stackBytes * kMaxDepth / kStackBytes);
}

void runOnDeepStacks(int count, const std::function<void(int)>& work) {
  const std::size_t bytes =
      std::min<std::uint64_t>(kStackBytes, addressSpaceLimit() / kStacksShare / std::max(count, 1));
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, bytes);
  std::vector<Worker> workers(count);
  for (int index = 0; index < count; ++index) {
    Worker& worker = workers[index];
    worker.work = &work;
    worker.index = index;
    worker.stackBytes = bytes;
    worker.started = pthread_create(&worker.thread, &attributes, runWorker, &worker) == 0;
  }
  pthread_attr_destroy(&attributes);
  for (Worker& worker : workers) {
    if (worker.started) pthread_join(worker.thread, nullptr);
  }
  for (const Worker& worker : workers) {
    if (!worker.started) throw Error(LimitKind::Memory, "cannot start a thread; try fewer --threads");
    if (worker.failure) std::rethrow_exception(worker.failure);
  }
}

void runBeside(const std::function<void()>& here, const std::function<void()>& beside) {
  // The future waits for its thread when it is destroyed, even if `here` throws.
  std::future<void> other = std::async(std::launch::async, [&] { runOnDeepStack(beside); });
  here();
  other.get();
}

void runOnShallowStack(const std::function<void()>& work) {
  // An ordinary thread has eight times this.
  constexpr std::size_t kShallowBytes = std::size_t{1} << 20;
  Worker worker{nullptr, 0, kShallowBytes};
  const std::function<void(int)> indexed = [&](int /*index*/) { work(); };
  worker.work = &indexed;
  const std::size_t before = stackBytes;
  runWorker(&worker);
  stackBytes = before;
  if (worker.failure) std::rethrow_exception(worker.failure);
}

void runOnDeepStack(const std::function<void()>& work) {
  if (stackBytes > 0) return work();
  runOnDeepStacks(1, [&](int /*thread*/) { work(); });
}

}  // namespace konane
