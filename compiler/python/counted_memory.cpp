// A notebook may hold gigabytes of its own, so the size of the process says nothing about the library. The
// module therefore counts its allocations. It also frees blocks that other libraries have allocated, such as
// the strings that fmt returns, and those were never counted. So each block that is counted ends in a tag.
#include "compiler/python/counted_memory.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <cstring>
#include <new>

#include "base/platform/platform.hpp"

namespace {

std::atomic<std::uint64_t> allocated = 0;

using Tag = std::uintptr_t;

Tag tagOf(void* block) { return reinterpret_cast<Tag>(block) ^ static_cast<Tag>(0x9E3779B97F4A7C15); }

void* counted(void* block) {
  if (block == nullptr) throw std::bad_alloc();
  if (const std::size_t size = konane::platform::sizeOfBlock(block); size >= sizeof(Tag)) {
    const Tag tag = tagOf(block);
    std::memcpy(static_cast<char*>(block) + size - sizeof tag, &tag, sizeof tag);
    allocated.fetch_add(size, std::memory_order_relaxed);
  }
  return block;
}

}  // namespace

std::uint64_t konane::countedBytes() { return allocated.load(std::memory_order_relaxed); }

void* operator new(std::size_t bytes) {
  return counted(bytes > PTRDIFF_MAX ? nullptr : std::malloc(bytes + sizeof(Tag)));
}

void operator delete(void* block) noexcept {
  if (const std::size_t size = konane::platform::sizeOfBlock(block); size >= sizeof(Tag)) {
    char* const end = static_cast<char*>(block) + size - sizeof(Tag);
    if (const Tag tag = tagOf(block); std::memcmp(end, &tag, sizeof tag) == 0) {
      // A plain write just before `free` would be optimised away.
      *static_cast<volatile char*>(end) = static_cast<char>(~*end);
      allocated.fetch_sub(size, std::memory_order_relaxed);
    }
  }
  std::free(block);
}

void* operator new(std::size_t bytes, const std::nothrow_t& /*unused*/) noexcept try {
  return operator new(bytes);
} catch (const std::bad_alloc&) {
  return nullptr;
}

void* operator new(std::size_t bytes, std::align_val_t alignment) {
  void* block = nullptr;
  const int failure = posix_memalign(&block, std::max(static_cast<std::size_t>(alignment), sizeof block),
                                     bytes + sizeof(Tag));
  return counted(failure == 0 ? block : nullptr);
}

void operator delete(void* block, std::align_val_t /*alignment*/) noexcept { operator delete(block); }
void operator delete(void* block, std::size_t /*bytes*/, std::align_val_t /*alignment*/) noexcept {
  operator delete(block);
}
void* operator new[](std::size_t bytes) { return operator new(bytes); }
void operator delete(void* block, std::size_t /*bytes*/) noexcept { operator delete(block); }
void operator delete[](void* block) noexcept { operator delete(block); }
void operator delete[](void* block, std::size_t /*bytes*/) noexcept { operator delete(block); }
