#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>

#include "base/crew.hpp"
#include "base/temporarily.hpp"
#include "konane/error.hpp"
#include "konane/limits.hpp"

namespace konane {

class Allowance;

/// Meters one thread's work against the limits. Past one it throws an `Error`, and the question is undecided.
class Budget {
 public:
  /// Without `cores`, the work has all of the machine's.
  explicit Budget(Limits limits = {}, std::shared_ptr<Cores> cores = nullptr);

  [[nodiscard]] const Limits& limits() const { return limits_; }
  [[nodiscard]] Cores& cores() const { return *cores_; }
  std::shared_ptr<Cores>& sharedCores() { return cores_; }
  [[nodiscard]] std::uint64_t steps() const { return steps_; }
  [[nodiscard]] int maxDepth() const { return maxDepth_; }

  /// Says whether some result depends on the exact count of steps, which help from other threads would
  /// change.
  [[nodiscard]] bool countsExactly() const;

  /// A board that is over the limit is still counted if it has no more stones than this, so that its refusal
  /// can give its size. That takes under a second.
  [[nodiscard]] std::uint64_t mostStonesCounted() const {
    return std::max(limits_.maxStones, Limits().maxStones);
  }

  /// Starts a new piece of work on this thread, with a deadline of its own.
  void restart();

  /// Makes a budget for part of this work, with the same limits and deadline, and no allowance. If `stop` is
  /// given, the part may run on another thread: it then reports no progress, and is cancelled when that flag
  /// is raised.
  [[nodiscard]] Budget helper(const std::atomic<bool>* stop) const;

  /// Lifts the time limit, so that what was found in time can still be reported.
  template <typename Work>
  auto withoutDeadline(Work work) {
    const Temporarily endless(limits_.timeoutSeconds, 0);
    return work();
  }

  /// Stops using the cancel flag and the progress callback, whose owner is about to go.
  void forgetCallbacks() {
    limits_.cancel = nullptr;
    limits_.progress = {};
  }

  void tick(std::uint64_t steps = 1) {
    steps_ += steps;
    if (steps_ >= nextPoll_) check();
  }

  /// Throws if a limit has been passed or an allowance spent. Work that has no small steps to count calls
  /// this between its large ones.
  void check();

  /// Gives the time that has passed, as a share of the time limit. Without a limit it is 0.
  [[nodiscard]] double shareOfTimeUsed() const;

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

 private:
  friend class Allowance;
  using Clock = std::chrono::steady_clock;

  [[noreturn]] void refuseDepth() const;
  [[noreturn]] void refuseMemory() const;

  Limits limits_;
  std::shared_ptr<Cores> cores_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point lastMemoryCheck_ = start_;
  std::uint64_t steps_ = 0;
  std::uint64_t nextPoll_ = 0;
  Allowance* innermost_ = nullptr;
  const std::atomic<bool>* stop_ = nullptr;
  int depth_ = 0;
  int maxDepth_ = 0;
};

/// Makes the limit on memory count this in place of the whole process, for a library that is a guest in
/// another program. Call it before any work.
void countMemoryWith(std::uint64_t (*counter)());

/// Gives half of the memory that the process could get, and at most 4 GiB.
std::uint64_t defaultMemoryLimit();

}  // namespace konane
