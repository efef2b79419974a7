// A notebook may hold gigabytes of its own, so the size of the process says nothing about the library. The
// module therefore counts its allocations. They come from malloc, as the standard library's do, so either may
// free the other's.
#include "compiler/python/counted_memory.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <new>

#include "base/platform/platform.hpp"

namespace {

std::atomic<std::int64_t> allocated = 0;

std::int64_t sizeOf(void* block) { return static_cast<std::int64_t>(konane::platform::sizeOfBlock(block)); }

}  // namespace

std::uint64_t konane::countedBytes() {
  return std::max<std::int64_t>(allocated.load(std::memory_order_relaxed), 0);
}

void* operator new(std::size_t bytes) {
  void* block = std::malloc(std::max<std::size_t>(bytes, 1));
  if (block == nullptr) throw std::bad_alloc();
  allocated.fetch_add(sizeOf(block), std::memory_order_relaxed);
  return block;
}

void operator delete(void* block) noexcept {
  allocated.fetch_sub(sizeOf(block), std::memory_order_relaxed);
  std::free(block);
}

void* operator new(std::size_t bytes, const std::nothrow_t& /*unused*/) noexcept try {
  return operator new(bytes);
} catch (const std::bad_alloc&) {
  return nullptr;
}

void* operator new(std::size_t bytes, std::align_val_t alignment) {
  void* block = nullptr;
  if (posix_memalign(&block, std::max(static_cast<std::size_t>(alignment), sizeof block), bytes) != 0)
    throw std::bad_alloc();
  allocated.fetch_add(sizeOf(block), std::memory_order_relaxed);
  return block;
}

void operator delete(void* block, std::align_val_t /*alignment*/) noexcept { operator delete(block); }
void operator delete(void* block, std::size_t /*bytes*/, std::align_val_t /*alignment*/) noexcept {
  operator delete(block);
}
void* operator new[](std::size_t bytes) { return operator new(bytes); }
void operator delete(void* block, std::size_t /*bytes*/) noexcept { operator delete(block); }
void operator delete[](void* block) noexcept { operator delete(block); }
void operator delete[](void* block, std::size_t /*bytes*/) noexcept { operator delete(block); }
