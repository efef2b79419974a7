#include "base/threads.hpp"

#include <pthread.h>
#include <sched.h>

#include <exception>
#include <vector>

#include "konane/error.hpp"

namespace konane {
namespace {

// This is only address space: a page is committed when the recursion reaches it. std::thread cannot set the
// size.
constexpr std::size_t kStackBytes = std::size_t{1} << 30;

thread_local bool hasDeepStack = false;

struct Worker {
  const std::function<void(int)>* work = nullptr;
  int index = 0;
  pthread_t thread{};
  bool started = false;
  std::exception_ptr failure;
};

void* runWorker(void* argument) {
  auto& worker = *static_cast<Worker*>(argument);
  hasDeepStack = true;
  try {
    (*worker.work)(worker.index);
  } catch (...) {
    worker.failure = std::current_exception();
  }
  return nullptr;
}

}  // namespace

int coreCount() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

void runOnDeepStacks(int count, const std::function<void(int)>& work) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, kStackBytes);
  std::vector<Worker> workers(count);
  for (int index = 0; index < count; ++index) {
    Worker& worker = workers[index];
    worker.work = &work;
    worker.index = index;
    worker.started = pthread_create(&worker.thread, &attributes, runWorker, &worker) == 0;
  }
  pthread_attr_destroy(&attributes);
  for (Worker& worker : workers) {
    if (worker.started) pthread_join(worker.thread, nullptr);
  }
  for (const Worker& worker : workers) {
    if (!worker.started) throw Error(LimitKind::Memory, "cannot reserve 1 GiB of address space for a stack");
    if (worker.failure) std::rethrow_exception(worker.failure);
  }
}

void runOnDeepStack(const std::function<void()>& work) {
  if (hasDeepStack) return work();
  runOnDeepStacks(1, [&](int /*thread*/) { work(); });
}

}  // namespace konane
