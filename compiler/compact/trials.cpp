#include "compiler/compact/trials.hpp"

namespace konane {

Trials::Trials(Budget& budget, std::uint64_t steps)
    : budget_(budget),
      store_(budget),
      solver_(store_),
      lastStep_(budget.steps() + steps),
      stepsPerTrial_(steps / 4) {}

bool Trials::start(const Board& board) {
  const std::uint64_t before = budget_.steps();
  const auto result = solveWithin(board.padded(kMargin), stepsPerTrial_);
  if (!result) return false;
  value_ = result->value;
  stepsPerTrial_ = 10'000 + 2 * (budget_.steps() - before);
  return true;
}

std::optional<SparseResult> Trials::solveWithin(const Board& board, std::uint64_t steps) {
  budget_.tick(100 + board.bounds().area() / 32);
  const std::uint64_t before = budget_.steps();
  try {
    const Budget::StepLimit limit(budget_, steps);
    return solver_.solveWithReach(board);
  } catch (const HugeNumber&) {
    return std::nullopt;
  } catch (const Error&) {
    if (budget_.steps() - before <= steps) throw;  // a real limit, not the trial's
    return std::nullopt;
  }
}

std::optional<Rect> Trials::keepsValue(const Board& padded) {
  const auto result = solveWithin(padded, stepsPerTrial_);
  if (!result || result->value != value_) return std::nullopt;
  Rect used = padded.stoneBounds();
  used.include(result->reach);
  // A jump off the board would be over a stone on its rim.
  return padded.bounds().grown(-1).contains(used) ? std::optional(used) : std::nullopt;
}

}  // namespace konane
