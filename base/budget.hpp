#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "konane/error.hpp"
#include "konane/limits.hpp"

namespace konane {

/// Meters one thread's work against the limits.
class Budget {
 public:
  explicit Budget(Limits limits = {});

  [[nodiscard]] const Limits& limits() const { return limits_; }
  [[nodiscard]] bool limitsSteps() const { return std::min(lastStep_, lastRationedStep_) != UINT64_MAX; }
  [[nodiscard]] std::uint64_t steps() const { return steps_; }

  /// A board that is over the limit is still counted if it has no more stones than this, so that its refusal
  /// can give its size. That takes under a second.
  [[nodiscard]] std::uint64_t mostStonesCounted() const {
    return std::max(limits_.maxStones, Limits().maxStones);
  }

  /// Starts a new piece of work on this thread, with a deadline of its own.
  void restart();
  [[nodiscard]] int maxDepth() const { return maxDepth_; }

  /// Makes a budget for part of this work, with the same limits and deadline. If `stop` is given, the part
  /// may run on another thread: it then reports no progress, and is cancelled when that flag is raised.
  [[nodiscard]] Budget helper(const std::atomic<bool>* stop) const;

  /// Stops using the cancel flag and the progress callback, whose owner is about to go.
  void forgetCallbacks() {
    limits_.cancel = nullptr;
    limits_.progress = {};
  }

  void tick(std::uint64_t steps = 1) {
    steps_ += steps;
    if (steps_ >= nextPoll_) check();
  }
  /// Throws if a limit has been passed. Work that has no small steps to count calls this between its large
  /// ones.
  void check();

  [[noreturn]] void refuseTime() const;

  [[nodiscard]] bool affords(std::uint64_t bytes) const;
  /// Refuses a large allocation before it is made.
  void require(std::uint64_t bytes) const;

  /// Counts one level of recursion, so that depth ends in an error and not in a stack overflow.
  class Level {
   public:
    explicit Level(Budget& budget) : budget_(budget) {
      budget.tick();
      if (budget.depth_ >= budget.maxDepth_) budget.refuseDepth();
      ++budget.depth_;
    }
    ~Level() { --budget_.depth_; }
    Level(const Level&) = delete;
    Level& operator=(const Level&) = delete;

   private:
    Budget& budget_;
  };

  /// Allows only so many more steps, for as long as it lives.
  class StepLimit {
   public:
    StepLimit(Budget& budget, std::uint64_t steps);
    ~StepLimit() { budget_.lastStep_ = outerLastStep_; }
    StepLimit(const StepLimit&) = delete;
    StepLimit& operator=(const StepLimit&) = delete;

   private:
    Budget& budget_;
    std::uint64_t outerLastStep_;
  };

  /// Counts no steps against a `StepLimit`, for as long as it lives.
  class Uncounted {
   public:
    explicit Uncounted(Budget& budget)
        : budget_(budget), stepsLeft_(budget.lastStep_ - std::min(budget.steps_, budget.lastStep_)) {
      budget.lastStep_ = UINT64_MAX;
    }
    ~Uncounted() { budget_.lastStep_ = budget_.steps_ + std::min(stepsLeft_, UINT64_MAX - budget_.steps_); }
    Uncounted(const Uncounted&) = delete;
    Uncounted& operator=(const Uncounted&) = delete;

   private:
    Budget& budget_;
    std::uint64_t stepsLeft_;
  };

  /// Allows only so many more steps, even of those that are `Uncounted`.
  class Ration {
   public:
    Ration(Budget& budget, std::uint64_t steps)
        : budget_(budget), outerLastStep_(std::exchange(budget.lastRationedStep_, budget.steps_ + steps)) {}
    ~Ration() { budget_.lastRationedStep_ = outerLastStep_; }
    Ration(const Ration&) = delete;
    Ration& operator=(const Ration&) = delete;

   private:
    Budget& budget_;
    std::uint64_t outerLastStep_;
  };

  /// Brings the deadline forward to a share of the time limit, for as long as it lives.
  class TimeShare {
   public:
    TimeShare(Budget& budget, double share) : budget_(budget), outerShare_(budget.timeShare_) {
      budget.timeShare_ = share;
    }
    ~TimeShare() { budget_.timeShare_ = outerShare_; }
    TimeShare(const TimeShare&) = delete;
    TimeShare& operator=(const TimeShare&) = delete;

   private:
    Budget& budget_;
    double outerShare_;
  };

 private:
  using Clock = std::chrono::steady_clock;

  [[noreturn]] void refuseDepth() const;
  [[noreturn]] void refuseMemory() const;

  Limits limits_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point lastMemoryCheck_ = start_;
  double timeShare_ = 1;
  std::uint64_t steps_ = 0;
  std::uint64_t nextPoll_ = 0;
  std::uint64_t lastStep_ = UINT64_MAX;
  std::uint64_t lastRationedStep_ = UINT64_MAX;
  const std::atomic<bool>* stop_ = nullptr;
  int depth_ = 0;
  int maxDepth_ = 0;
};

/// Gives nothing if the work would take more than so many steps, or meets a number that cannot be held.
template <typename Work>
auto withinSteps(Budget& budget, std::uint64_t steps, Work work) -> std::optional<decltype(work())> {
  try {
    const Budget::StepLimit limit(budget, steps);
    return work();
  } catch (const Error& error) {
    if (error.limit() != LimitKind::Steps && error.limit() != LimitKind::Number) throw;
    return std::nullopt;
  }
}

}  // namespace konane
