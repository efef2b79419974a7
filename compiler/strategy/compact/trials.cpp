// A trial solves a changed board, with a margin around it. If the proof stays off the outermost cells, then
// no jump could leave the board, so the value holds under any padding. A change can make a board far harder
// to solve, so each trial gets only a little more work than the first board took, and counts as failed if it
// runs out.
#include "compiler/strategy/compact/trials.hpp"

#include "compiler/game/portable_game.hpp"

namespace konane {
namespace {

// The first board may use up one part in this many of the work, so that at least a few trials can follow.
constexpr int kFirstBoardShare = 4;
// A trial gets twice the first board's steps, and these besides, since a tiny board's steps vary a lot.
constexpr std::uint64_t kSpareSteps = 10'000;
// Environment the solver up takes about as long as this many steps.
constexpr int kStepsToStart = 100;

}  // namespace

Trials::Trials(Allowance& time, std::uint64_t steps)
    : time_(time),
      budget_(time.budget()),
      store_(budget_),
      solver_(store_),
      lastStep_(budget_.steps() + steps),
      stepsPerTrial_(steps / kFirstBoardShare) {}

bool Trials::start(const Board& board) {
  const std::uint64_t before = budget_.steps();
  const auto result = solveWithin(padded(board, kMargin), stepsPerTrial_);
  if (!result) return false;
  value_ = result->value;
  stepsPerTrial_ = kSpareSteps + 2 * (budget_.steps() - before);
  return true;
}

std::optional<SparseResult> Trials::solveWithin(const Board& board, std::uint64_t steps) {
  budget_.tick(kStepsToStart + boundsOf(board).area() / kCellsPerStep);
  std::optional<SparseResult> result;
  time_.spendOn([&] { result = withinSteps(budget_, steps, [&] { return solver_.solveWithReach(board); }); });
  return result;
}

bool Trials::isWorth(const Board& board, GameStore& store, GameId value) {
  const auto result = solveWithin(board, stepsPerTrial_);
  return result && result->value == copied(store, value, store_);
}

std::optional<Rect> Trials::keepsValue(const Board& padded) {
  const auto result = solveWithin(padded, stepsPerTrial_);
  if (!result || result->value != value_) return std::nullopt;
  Rect used = stoneBoundsOf(padded);
  used.include(result->reach);
  // A jump off the board would be over a stone on its rim.
  return boundsOf(padded).grown(-1).contains(used) ? std::optional(used) : std::nullopt;
}

}  // namespace konane
