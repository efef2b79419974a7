// These are the answers in a browser's worker, which has one thread. Work runs on the stack that the linker
// has set aside. The browser has a smaller stack of its own for the same calls, and ends the worker when that
// is full.
#include <unistd.h>

#include "base/platform/platform.hpp"

namespace konane::platform {

int coreCount() { return 1; }

// The heap never shrinks, so this is the most that has been in use.
std::optional<std::uint64_t> memoryInUse() { return reinterpret_cast<std::uintptr_t>(sbrk(0)); }
std::uint64_t availableMemory() { return std::uint64_t{2} << 30; }
std::size_t stackLeft() { return KONANE_STACK_BYTES; }
std::size_t sizeOfBlock(void* /*block*/) { return 0; }

void adviseHugePages(void* /*table*/, std::size_t /*bytes*/) {}
void releaseFreedMemory() {}
void keepLittleFreedMemory() {}

std::uint64_t addressSpace() { return availableMemory(); }
std::size_t largestStack() { return KONANE_STACK_BYTES; }

bool runOnStacks(int count, std::size_t /*bytes*/, const std::function<void(int)>& work) {
  if (count == 1) work(0);
  return count == 1;
}

}  // namespace konane::platform
