#pragma once

#include <atomic>
#include <functional>
#include <thread>
#include <vector>

namespace konane {

/// Lends a long search the cores that no other such search in the process is using.
class Crew {
 public:
  /// Sets how many threads all crews may have together, with those that they help. It is the number of cores
  /// at first.
  static void setMostThreads(int count);

  Crew() = default;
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
  std::vector<std::thread> helpers_;
  std::atomic<bool> isDismissed_ = false;
  int cores_ = 0;  // So many are counted as this crew's, with that of the thread that it helps.
};

}  // namespace konane
