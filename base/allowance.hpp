#pragma once

#include "base/budget.hpp"

namespace konane {

/// A part of a budget that is set aside for some work. When it is spent, that work ends and no other: the
/// exception names the allowance, and is no `Error`, so nothing on its way takes it for a limit or for its
/// own.
class Allowance {
 public:
  static constexpr std::uint64_t kEndless = UINT64_MAX;

  enum class Role : std::uint8_t {
    Turn,       // The owner goes on without the result. The same work always ends at the same step.
    RoughTurn,  // The same, but other threads may help, since no result depends on where it ends.
    StepLimit,  // This is the user's limit on steps, so running out is an `Error`.
    Waiver,     // The steps of this work do not count against that limit.
  };

  struct Terms {
    std::uint64_t steps = kEndless;
    Role role = Role::Turn;
    double shareOfTime = 1;  // It is spent once this much of the time limit has passed.
  };

  Allowance(Budget& budget, Terms terms) : budget_(budget), terms_(terms) {}

  [[nodiscard]] Budget& budget() const { return budget_; }
  [[nodiscard]] bool isSpent() const { return isSpent_; }

  /// Does as much of the work as is allowed, and says whether that was all of it. What is left of the
  /// allowance serves the next call.
  template <typename Work>
  bool spendOn(Work work) {
    if (isSpent_) return false;
    try {
      const Scope scope(*this);
      work();
      return true;
    } catch (const Spent& spent) {
      if (spent.owner != this) throw;
      isSpent_ = true;
      return false;
    }
  }

  /// Sets the steps that are left. Call it outside `spendOn`.
  void renew(std::uint64_t steps) {
    terms_.steps = steps;
    isSpent_ = false;
  }

 private:
  friend class Budget;

  struct Spent {
    const Allowance* owner;
  };

  class Scope {
   public:
    explicit Scope(Allowance& allowance);
    ~Scope();
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;

   private:
    Allowance& allowance_;
    std::uint64_t firstStep_;
  };

  Budget& budget_;
  Terms terms_;
  bool isSpent_ = false;
  // These hold while work is being done.
  Allowance* outer_ = nullptr;
  std::uint64_t lastStep_ = kEndless;
};

/// Gives the work's result, or nothing if it has not come within these terms.
template <typename Work>
auto within(Budget& budget, Allowance::Terms terms, Work work) {
  std::optional<decltype(work())> result;
  Allowance(budget, terms).spendOn([&] { result.emplace(work()); });
  return result;
}

/// Gives nothing if the work would take more than so many steps, or meets a number that cannot be held.
template <typename Work>
auto withinSteps(Budget& budget, std::uint64_t steps, Work work) -> std::optional<decltype(work())> try {
  return within(budget, {steps}, work);
} catch (const Error& error) {
  if (error.limit() != LimitKind::Number) throw;
  return std::nullopt;
}

/// Throws if the work takes more steps than the user's limit.
template <typename Work>
auto underStepLimit(Budget& budget, Work work) {
  return within(budget, {budget.limits().maxSteps, Allowance::Role::StepLimit}, work).value();
}

}  // namespace konane
