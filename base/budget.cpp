#include "base/budget.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/allowance.hpp"
#include "base/errors.hpp"
#include "base/platform/platform.hpp"
#include "base/threads.hpp"

namespace konane {
namespace {

using Role = Allowance::Role;

// Reading the clock costs a few steps, and this many take well under a millisecond.
constexpr std::uint64_t kStepsBetweenPolls = 2048;
// No search allocates more than a few megabytes in this time.
constexpr auto kTimeBetweenMemoryChecks = std::chrono::milliseconds(20);
// Asking the system how much memory is in use costs more than a smaller allocation than this.
constexpr std::uint64_t kSmallAllocation = 1 << 20;

std::uint64_t (*memoryCounter)() = [] { return platform::memoryInUse().value_or(0); };

std::uint64_t stepsAfter(std::uint64_t step, std::uint64_t more) {
  return step + std::min(more, Allowance::kEndless - step);
}

}  // namespace

void countMemoryWith(std::uint64_t (*counter)()) { memoryCounter = counter; }

std::uint64_t defaultMemoryLimit() {
  // A search that needs more than this seldom finishes, and the user had better ask for it.
  constexpr std::uint64_t kLargestDefault = std::uint64_t{4} << 30;
  static const std::uint64_t limit = std::min(platform::availableMemory() / 2, kLargestDefault);
  return limit;
}

Budget::Budget(Limits limits, std::shared_ptr<Cores> cores)
    : limits_(std::move(limits)),
      cores_(cores ? std::move(cores) : std::make_shared<Cores>(platform::coreCount())) {
  if (limits_.maxMemoryBytes == 0) limits_.maxMemoryBytes = defaultMemoryLimit();
  restart();
}

void Budget::restart() {
  start_ = Clock::now();
  maxDepth_ = depthOfThisStack();
}

Budget Budget::helper(const std::atomic<bool>* stop) const {
  Budget budget(limits_, cores_);
  budget.start_ = start_;
  budget.depth_ = depth_;
  budget.stop_ = stop;
  if (stop != nullptr) budget.limits_.progress = {};
  return budget;
}

bool Budget::affords(std::uint64_t bytes) const { return memoryCounter() + bytes <= limits_.maxMemoryBytes; }

void Budget::require(std::uint64_t bytes) const {
  if (bytes >= kSmallAllocation && !affords(bytes)) refuseMemory();
}

void Budget::refuseMemory() const {
  throw Error(LimitKind::Memory,
              fmt::format("the memory limit of {} MB was reached", limits_.maxMemoryBytes >> 20));
}

double Budget::shareOfTimeUsed() const {
  const double seconds = std::chrono::duration<double>(Clock::now() - start_).count();
  return limits_.timeoutSeconds > 0 ? seconds / limits_.timeoutSeconds : 0;
}

void Budget::refuseTime() const {
  throw Error(LimitKind::Time, fmt::format("the time limit of {:g} s was reached", limits_.timeoutSeconds));
}

void Budget::refuseDepth() const {
  throw Error(LimitKind::Depth, fmt::format("the game is more than {} moves deep", maxDepth_));
}

bool Budget::countsExactly() const {
  bool isWaived = false;
  for (const Allowance* some = innermost_; some != nullptr; some = some->outer_) {
    const Role role = some->terms_.role;
    isWaived = isWaived || role == Role::Waiver;
    if (some->lastStep_ != Allowance::kEndless &&
        (role == Role::Turn || (role == Role::StepLimit && !isWaived)))
      return true;
  }
  return false;
}

void Budget::check() {
  if ((limits_.cancel != nullptr && *limits_.cancel) || (stop_ != nullptr && *stop_))
    throw Error(ErrorKind::Cancelled, "interrupted");
  const auto now = Clock::now();
  const double seconds = std::chrono::duration<double>(now - start_).count();
  const double shareOfTime = shareOfTimeUsed();
  if (shareOfTime > 1) refuseTime();
  if (now - lastMemoryCheck_ >= kTimeBetweenMemoryChecks) {
    lastMemoryCheck_ = now;
    if (!affords(0)) refuseMemory();
    if (limits_.progress) limits_.progress({seconds, steps_, memoryCounter()});
  }

  nextPoll_ = steps_ + kStepsBetweenPolls;
  const Allowance* outermostSpent = nullptr;
  bool isWaived = false;
  for (const Allowance* some = innermost_; some != nullptr; some = some->outer_) {
    isWaived = isWaived || some->terms_.role == Role::Waiver;
    if (isWaived && some->terms_.role == Role::StepLimit) continue;
    nextPoll_ = std::min(nextPoll_, some->lastStep_);
    if (steps_ > some->lastStep_ || shareOfTime > some->terms_.shareOfTime) outermostSpent = some;
  }
  if (outermostSpent == nullptr) return;
  if (outermostSpent->terms_.role != Role::StepLimit) throw Allowance::Spent{outermostSpent};
  throw Error(LimitKind::Steps, "the canonical form takes too many steps to find");
}

Allowance::Scope::Scope(Allowance& allowance) : allowance_(allowance), firstStep_(allowance.budget_.steps_) {
  Budget& budget = allowance.budget_;
  for (const Allowance* some = budget.innermost_; some != nullptr; some = some->outer_)
    ensure(some != &allowance, "an allowance is spent on one piece of work at a time");
  allowance.outer_ = std::exchange(budget.innermost_, &allowance);
  allowance.lastStep_ = stepsAfter(firstStep_, allowance.terms_.steps);
  budget.nextPoll_ = std::min(budget.nextPoll_, allowance.lastStep_);
}

Allowance::Scope::~Scope() {
  Budget& budget = allowance_.budget_;
  const std::uint64_t taken = budget.steps_ - firstStep_;
  Terms& terms = allowance_.terms_;
  if (terms.steps != kEndless) terms.steps -= std::min(taken, terms.steps);
  budget.innermost_ = allowance_.outer_;
  if (terms.role != Role::Waiver) return;
  budget.nextPoll_ = 0;
  for (Allowance* some = allowance_.outer_; some != nullptr && some->terms_.role != Role::Waiver;
       some = some->outer_) {
    if (some->terms_.role == Role::StepLimit) some->lastStep_ = stepsAfter(some->lastStep_, taken);
  }
}

}  // namespace konane
