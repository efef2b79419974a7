#include "base/budget.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/machine.hpp"
#include "base/threads.hpp"

namespace konane {
namespace {

// Reading the clock costs a few steps, and this many take well under a millisecond.
constexpr std::uint64_t kStepsBetweenPolls = 2048;
// No search allocates more than a few megabytes in this time.
constexpr auto kTimeBetweenMemoryChecks = std::chrono::milliseconds(20);

// Asking the system how much memory is in use costs more than a smaller allocation than this.
constexpr std::uint64_t kSmallAllocation = 1 << 20;

}  // namespace

Budget::Budget(Limits limits) : limits_(std::move(limits)) {
  if (limits_.maxMemoryBytes == 0) limits_.maxMemoryBytes = defaultMemoryLimit();
  restart();
}

void Budget::restart() {
  start_ = Clock::now();
  maxDepth_ = depthOfThisStack();
}

Budget Budget::helper(const std::atomic<bool>* stop) const {
  Budget budget(limits_);
  budget.start_ = start_;
  budget.depth_ = depth_;
  budget.stop_ = stop;
  if (stop != nullptr) budget.limits_.progress = {};
  return budget;
}

bool Budget::affords(std::uint64_t bytes) const { return residentBytes() + bytes <= limits_.maxMemoryBytes; }

void Budget::require(std::uint64_t bytes) const {
  if (bytes >= kSmallAllocation && !affords(bytes)) refuseMemory();
}

void Budget::refuseMemory() const {
  throw Error(LimitKind::Memory, fmt::format("the memory limit of {} MB was reached (see --max-memory)",
                                             limits_.maxMemoryBytes >> 20));
}

void Budget::refuseTime() const {
  throw Error(LimitKind::Time,
              fmt::format("the time limit of {} s was reached (see --timeout)", limits_.timeoutSeconds));
}

void Budget::check() {
  if (steps_ > std::min(lastStep_, lastRationedStep_)) {
    throw Error(LimitKind::Steps, "the canonical form takes too many steps to find (see --max-steps)");
  }
  nextPoll_ = std::min(steps_ + kStepsBetweenPolls, lastStep_);
  if ((limits_.cancel != nullptr && *limits_.cancel) || (stop_ != nullptr && *stop_))
    throw Error(ErrorKind::Cancelled, "interrupted");
  const auto now = Clock::now();
  const double seconds = std::chrono::duration<double>(now - start_).count();
  if (limits_.timeoutSeconds > 0 && seconds > timeShare_ * limits_.timeoutSeconds) refuseTime();
  if (now - lastMemoryCheck_ < kTimeBetweenMemoryChecks) return;
  lastMemoryCheck_ = now;
  if (!affords(0)) refuseMemory();
  if (limits_.progress) limits_.progress({seconds, steps_, residentBytes()});
}

void Budget::refuseDepth() const {
  throw Error(LimitKind::Depth, fmt::format("the game is more than {} moves deep", maxDepth_));
}

Budget::StepLimit::StepLimit(Budget& budget, std::uint64_t steps)
    : budget_(budget), outerLastStep_(budget.lastStep_) {
  if (steps < UINT64_MAX - budget.steps_) budget.lastStep_ = std::min(outerLastStep_, budget.steps_ + steps);
  budget.nextPoll_ = std::min(budget.nextPoll_, budget.lastStep_);
}

}  // namespace konane
