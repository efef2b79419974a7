// std::thread cannot set the size of a stack, so these use POSIX threads.
#include <pthread.h>
#include <sys/resource.h>

#include <algorithm>
#include <vector>

#include "base/platform/platform.hpp"

namespace konane::platform {

std::uint64_t addressSpace() {
  std::uint64_t least = SIZE_MAX;
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    if (rlimit limit{}; getrlimit(resource, &limit) == 0)
      least = std::min<std::uint64_t>(least, limit.rlim_cur);
  }
  return least;
}

// This is only address space: a page is committed when the recursion reaches it.
std::size_t largestStack() { return std::size_t{1} << 30; }

bool runOnStacks(int count, std::size_t bytes, const std::function<void(int)>& work) {
  const auto run = [](void* task) -> void* {
    (*static_cast<std::function<void()>*>(task))();
    return nullptr;
  };
  std::vector<std::function<void()>> tasks(count);
  for (int index = 0; index < count; ++index) tasks[index] = [&work, index] { work(index); };
  std::vector<pthread_t> threads(count);

  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  // Some systems take only whole pages.
  const bool isSized = pthread_attr_setstacksize(&attributes, bytes >> 16 << 16) == 0;
  int started = 0;
  while (isSized && started < count &&
         pthread_create(&threads[started], &attributes, run, &tasks[started]) == 0)
    ++started;
  pthread_attr_destroy(&attributes);
  for (int index = 0; index < started; ++index) pthread_join(threads[index], nullptr);
  return started == count;
}

}  // namespace konane::platform
