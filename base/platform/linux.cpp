#include <malloc.h>
#include <pthread.h>
#include <sched.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

#include "base/platform/control_groups.hpp"
#include "base/platform/platform.hpp"

namespace konane::platform {

int coreCount() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

std::optional<std::uint64_t> memoryInUse() {
  std::uint64_t totalPages = 0;
  std::uint64_t residentPages = 0;
  if (!(std::ifstream("/proc/self/statm") >> totalPages >> residentPages)) return std::nullopt;
  return residentPages * sysconf(_SC_PAGESIZE);
}

std::uint64_t availableMemory() {
  const std::uint64_t pages = sysconf(_SC_PHYS_PAGES);
  return std::min<std::uint64_t>({pages * sysconf(_SC_PAGESIZE), controlGroupLimit(), addressSpace()});
}

std::size_t stackLeft() {
  // For the main thread, asking reads a file.
  thread_local const char* const end = [] {
    void* lowest = nullptr;
    std::size_t bytes = 0;
    if (pthread_attr_t attributes; pthread_getattr_np(pthread_self(), &attributes) == 0) {
      pthread_attr_getstack(&attributes, &lowest, &bytes);
      pthread_attr_destroy(&attributes);
    }
    return static_cast<const char*>(lowest);
  }();
  return end == nullptr ? 0 : static_cast<const char*>(__builtin_frame_address(0)) - end;
}

std::size_t sizeOfBlock(void* block) { return malloc_usable_size(block); }

void adviseHugePages(void* table, std::size_t bytes) { madvise(table, bytes, MADV_HUGEPAGE); }

void releaseFreedMemory() { malloc_trim(0); }

// malloc_trim passes over the top of each thread's heap, where glibc lets up to 64 MB lie by default.
void keepLittleFreedMemory() {
  mallopt(M_TRIM_THRESHOLD, 1 << 20);
  // Setting one threshold stops the other from growing, so it is set to the most that it would reach.
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
}

}  // namespace konane::platform
