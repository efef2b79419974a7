#include "base/budget.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

namespace konane {
namespace {

// Reading the clock costs a few steps, and this many take well under a millisecond.
constexpr std::uint64_t kStepsBetweenPolls = 2048;
// No search allocates more than a few megabytes in this time.
constexpr auto kTimeBetweenMemoryChecks = std::chrono::milliseconds(20);

std::uint64_t pageBytes() { return static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE)); }

std::uint64_t residentBytes() {
  std::uint64_t totalPages = 0;
  std::uint64_t residentPages = 0;
  std::ifstream("/proc/self/statm") >> totalPages >> residentPages;
  return residentPages * pageBytes();
}

std::uint64_t defaultMemoryLimit() {
  std::uint64_t available = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * pageBytes();
  // A container is killed at its own limit, which may be far below the machine's.
  if (std::uint64_t container = 0; std::ifstream("/sys/fs/cgroup/memory.max") >> container) {
    available = std::min(available, container);
  }
  return std::min(available / 2, std::uint64_t{4} << 30);
}

}  // namespace

Budget::Budget(Limits limits) : limits_(std::move(limits)) {
  if (limits_.maxMemoryBytes == 0) limits_.maxMemoryBytes = defaultMemoryLimit();
}

bool Budget::affords(std::uint64_t bytes) const { return residentBytes() + bytes <= limits_.maxMemoryBytes; }

void Budget::require(std::uint64_t bytes) const {
  if (affords(bytes)) return;
  throw Error(LimitKind::Memory, fmt::format("the memory limit of {} MB was reached (see --max-memory)",
                                             limits_.maxMemoryBytes >> 20));
}

void Budget::poll() {
  if (steps_ > lastStep_) {
    throw Error(LimitKind::Steps, "the canonical form takes too many steps to find (see --max-steps)");
  }
  nextPoll_ = std::min(steps_ + kStepsBetweenPolls, lastStep_);
  if (limits_.cancel != nullptr && limits_.cancel->load()) throw Error(ErrorKind::Cancelled, "interrupted");
  const auto now = Clock::now();
  const double seconds = std::chrono::duration<double>(now - start_).count();
  if (limits_.timeoutSeconds > 0 && seconds > limits_.timeoutSeconds) {
    throw Error(LimitKind::Time,
                fmt::format("the time limit of {} s was reached (see --timeout)", limits_.timeoutSeconds));
  }
  if (now - lastMemoryCheck_ < kTimeBetweenMemoryChecks) return;
  lastMemoryCheck_ = now;
  require(0);
  if (limits_.progress) limits_.progress({seconds, steps_, residentBytes()});
}

void Budget::refuseDepth() {
  throw Error(LimitKind::Depth, fmt::format("the game is more than {} moves deep", kMaxDepth));
}

Budget::StepLimit::StepLimit(Budget& budget, std::uint64_t steps)
    : budget_(budget), outerLastStep_(budget.lastStep_) {
  if (steps < UINT64_MAX - budget.steps_) budget.lastStep_ = std::min(outerLastStep_, budget.steps_ + steps);
  budget.nextPoll_ = std::min(budget.nextPoll_, budget.lastStep_);
}

}  // namespace konane
