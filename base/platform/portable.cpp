// These are the answers on any system but Linux with glibc. No standard says how much memory is in use, so
// only macOS is asked.
#include <algorithm>
#include <thread>

#include "base/platform/platform.hpp"

#ifdef __APPLE__
#include <malloc/malloc.h>
#endif

namespace konane::platform {

int coreCount() { return static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U)); }

#ifdef __APPLE__
std::optional<std::uint64_t> memoryInUse() { return mstats().bytes_used; }
std::size_t sizeOfBlock(void* block) { return malloc_size(block); }
#else
std::optional<std::uint64_t> memoryInUse() { return std::nullopt; }
std::size_t sizeOfBlock(void* /*block*/) { return 0; }
#endif

std::size_t stackLeft() { return std::size_t{128} << 10; }

std::uint64_t availableMemory() { return addressSpace(); }

void adviseHugePages(void* /*table*/, std::size_t /*bytes*/) {}
void releaseFreedMemory() {}
void keepLittleFreedMemory() {}

}  // namespace konane::platform
