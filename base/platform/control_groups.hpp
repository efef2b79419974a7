#pragma once

#include <cstdint>
#include <filesystem>

namespace konane::platform {

/// Gives the least memory limit of the process's control group and of those above it, in either version of
/// cgroups. `root` is the root of the file system.
std::uint64_t controlGroupLimit(const std::filesystem::path& root = "/");

}  // namespace konane::platform
