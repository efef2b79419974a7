#pragma once

#include <cstdint>
#include <filesystem>

// These ask the system what the process has, and what it may use.
namespace konane {

int coreCount();
/// Gives the memory that counts against the limit. That is all of the process's, unless a counter has been
/// set.
std::uint64_t residentBytes();
/// Sets a counter, for a library that is a guest in another program. Call it before any work.
void countMemoryWith(std::uint64_t (*counter)());

/// Gives the most address space that `ulimit -v` and `ulimit -d` allow.
std::uint64_t addressSpaceLimit();

/// Gives the least memory limit of the process's control group and of those above it, in either version of
/// cgroups. `root` is the root of the file system.
std::uint64_t controlGroupLimit(const std::filesystem::path& root = "/");

/// Gives half of the memory that the process could get, and at most 4 GiB.
std::uint64_t defaultMemoryLimit();

}  // namespace konane
