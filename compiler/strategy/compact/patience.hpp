#pragma once

#include "base/budget.hpp"

namespace konane {

/// Stops the work that only makes a board smaller, while there is still time to verify the best so far.
class Patience {
 public:
  explicit Patience(Budget& budget) : budget_(budget) {}

  Budget& budget() { return budget_; }
  [[nodiscard]] bool hasRunOut() const { return hasRunOut_; }

  /// Does as much of the work as there is time for.
  template <typename Work>
  void whileItLasts(Work work) {
    if (hasRunOut_) return;
    try {
      const Budget::TimeShare share(budget_, kShareOfTimeLimit);
      work();
    } catch (const Error& error) {
      if (error.limit() != LimitKind::Time) throw;
      hasRunOut_ = true;
    }
  }

 private:
  static constexpr double kShareOfTimeLimit = 0.6;

  Budget& budget_;
  bool hasRunOut_ = false;
};

}  // namespace konane
