#pragma once

#include <cstdint>
#include <filesystem>

// These ask the system what the process has, and what it may use.
namespace konane {

int coreCount();
std::uint64_t residentBytes();

/// Gives the most address space that `ulimit -v` and `ulimit -d` allow.
std::uint64_t addressSpaceLimit();

/// Gives the least memory limit of the process's control group and of those above it, in either version of
/// cgroups. `root` is the root of the file system.
std::uint64_t controlGroupLimit(const std::filesystem::path& root = "/");

/// Gives half of the memory that the process could get, and at most 4 GiB.
std::uint64_t defaultMemoryLimit();

}  // namespace konane
