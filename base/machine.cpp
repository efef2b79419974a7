#include "base/machine.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

#include "base/text.hpp"

namespace konane {
namespace {

// A search that needs more than this seldom finishes, and the user had better ask for it.
constexpr std::uint64_t kLargestDefault = std::uint64_t{4} << 30;

std::uint64_t (*memoryCounter)() = nullptr;

std::uint64_t pageBytes() { return static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE)); }

}  // namespace

int coreCount() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

void countMemoryWith(std::uint64_t (*counter)()) { memoryCounter = counter; }

std::uint64_t residentBytes() {
  if (memoryCounter != nullptr) return memoryCounter();
  std::uint64_t totalPages = 0;
  std::uint64_t residentPages = 0;
  std::ifstream("/proc/self/statm") >> totalPages >> residentPages;
  return residentPages * pageBytes();
}

std::uint64_t addressSpaceLimit() {
  std::uint64_t least = UINT64_MAX;
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    if (rlimit limit{}; getrlimit(resource, &limit) == 0)
      least = std::min<std::uint64_t>(least, limit.rlim_cur);
  }
  return least;
}

std::uint64_t controlGroupLimit(const std::filesystem::path& root) {
  std::uint64_t least = UINT64_MAX;
  std::ifstream groups(root / "proc/self/cgroup");
  // Each line is ID:CONTROLLERS:PATH, and version 2 names no controllers.
  for (std::string line; std::getline(groups, line);) {
    const auto fields = split(line, ':');
    if (fields.size() < 3) continue;
    const bool isVersionTwo = fields[1].empty();
    if (!isVersionTwo && std::ranges::count(split(fields[1], ','), "memory") == 0) continue;
    std::filesystem::path folder = root / (isVersionTwo ? "sys/fs/cgroup" : "sys/fs/cgroup/memory");
    for (const std::string_view part : split(fields[2], '/')) {
      folder /= part;
      if (std::uint64_t limit = 0;
          std::ifstream(folder / (isVersionTwo ? "memory.max" : "memory.limit_in_bytes")) >> limit)
        least = std::min(least, limit);
    }
  }
  return least;
}

std::uint64_t defaultMemoryLimit() {
  static const std::uint64_t available =
      std::min({static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * pageBytes(), controlGroupLimit(),
                addressSpaceLimit()});
  return std::min(available / 2, kLargestDefault);
}

}  // namespace konane
