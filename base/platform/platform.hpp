#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>

// All that the library asks of the system beyond POSIX files. `linux.cpp` answers on Linux and `portable.cpp`
// on other systems, and `stacks.cpp` serves both. `browser.cpp` answers all of it in a browser.
namespace konane::platform {

/// Counts the cores that this process may use.
int coreCount();

/// Gives the memory that the process holds, if the system tells.
std::optional<std::uint64_t> memoryInUse();
/// Gives the most memory that the process could get.
std::uint64_t availableMemory();
/// Gives the bytes of this thread's stack that are still free, or as many as any thread is likely to have.
std::size_t stackLeft();
/// Gives the bytes that a block from `malloc` takes, or 0 if the system does not tell.
std::size_t sizeOfBlock(void* block);

/// These three are hints, which a system may ignore. The first is for a large table that is read at random.
void adviseHugePages(void* table, std::size_t bytes);
void releaseFreedMemory();
void keepLittleFreedMemory();

/// Gives the most address space that the process may reserve.
std::uint64_t addressSpace();
/// Gives the largest stack that `runOnStacks` can have.
std::size_t largestStack();
/// Runs `work(0)` … `work(count - 1)` at once, each on a new stack of this size, and waits for them. The work
/// must not throw. Says whether all could be started.
bool runOnStacks(int count, std::size_t bytes, const std::function<void(int)>& work);

}  // namespace konane::platform
