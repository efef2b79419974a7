#pragma once

#include <atomic>
#include <functional>
#include <thread>
#include <vector>

namespace konane {

/// The threads that some searches may have together, and how many of them are taken.
struct Cores {
  explicit Cores(int threads) : count(threads) {}

  const int count;
  std::atomic<int> busy = 0;
};

/// Lends a long search the cores that no other such search is using.
class Crew {
 public:
  explicit Crew(Cores& cores) : cores_(cores) {}
  ~Crew() { dismiss(); }
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;

  /// Starts the work on each free core, and says whether there was any. The work is only a help, so its
  /// failure is ignored.
  bool call(const std::function<void()>& work);
  [[nodiscard]] bool isAtWork() const { return !helpers_.empty(); }

  /// Waits for the helpers, whose work must end soon after `isDismissed` has become true.
  void dismiss();
  [[nodiscard]] bool isDismissed() const { return isDismissed_.load(std::memory_order_relaxed); }

 private:
  Cores& cores_;
  std::vector<std::thread> helpers_;
  std::atomic<bool> isDismissed_ = false;
  int taken_ = 0;  // So many are counted as this crew's, with that of the thread that it helps.
};

}  // namespace konane
