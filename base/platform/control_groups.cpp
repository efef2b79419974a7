#include "base/platform/control_groups.hpp"

#include <algorithm>
#include <fstream>

namespace konane::platform {

std::uint64_t controlGroupLimit(const std::filesystem::path& root) {
  std::uint64_t least = UINT64_MAX;
  std::ifstream groups(root / "proc/self/cgroup");
  // Each line is ID:CONTROLLERS:PATH, and version 2 names no controllers.
  for (std::string id, controllers, path;
       std::getline(std::getline(std::getline(groups, id, ':'), controllers, ':'), path);) {
    const bool isVersionTwo = controllers.empty();
    if (!isVersionTwo && ("," + controllers + ",").find(",memory,") == std::string::npos) continue;
    std::filesystem::path folder = root / (isVersionTwo ? "sys/fs/cgroup" : "sys/fs/cgroup/memory");
    for (const std::filesystem::path& part : std::filesystem::path(path)) {
      folder /= part.relative_path();
      if (std::uint64_t limit = 0;
          std::ifstream(folder / (isVersionTwo ? "memory.max" : "memory.limit_in_bytes")) >> limit)
        least = std::min(least, limit);
    }
  }
  return least;
}

}  // namespace konane::platform
