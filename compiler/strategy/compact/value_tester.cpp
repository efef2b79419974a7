// A test solves a changed board, with a margin around it. If the proof stays off the outermost cells, then no
// jump could leave the board, so the value holds under any padding. A change can make a board far harder to
// solve, so each test gets only a little more work than the first board took, and fails if it runs out.
#include "compiler/strategy/compact/value_tester.hpp"

#include "compiler/game/portable_game.hpp"

namespace konane {
namespace {

// Pruning gains little with fewer tests than this, so the first board gets that share of the steps.
constexpr int kFewestTests = 100;
// A test gets twice the first board's steps, and these besides, since a tiny board's steps vary a lot.
constexpr std::uint64_t kSpareSteps = 10'000;
// Setting the solver up takes about as long as this many steps.
constexpr int kStepsToStart = 100;

}  // namespace

ValueTester::ValueTester(Budget& budget, std::uint64_t& stepsLeft)
    : budget_(budget.helper(nullptr)), stepsLeft_(stepsLeft), stepsPerTest_(stepsLeft / kFewestTests) {}

bool ValueTester::start(const Board& board) {
  const auto result = solveWithinSteps(padded(board, kMargin));
  if (!result) return false;
  value_ = result->value;
  stepsPerTest_ = kSpareSteps + 2 * budget_.steps();
  return true;
}

std::optional<SparseResult> ValueTester::solveWithinSteps(const Board& board) {
  budget_.tick(kStepsToStart + boundsOf(board).area() / kCellsPerStep);
  return withinSteps(budget_, stepsPerTest_, [&] { return solver_.solveWithReach(board); });
}

bool ValueTester::isWorth(const Board& board, GameStore& store, GameId value) {
  const auto result = solveWithinSteps(board);
  return result && result->value == copied(store, value, store_);
}

std::optional<Rect> ValueTester::keepsValue(const Board& padded) {
  const auto result = solveWithinSteps(padded);
  if (!result || result->value != value_) return std::nullopt;
  Rect used = stoneBoundsOf(padded);
  used.include(result->reach);
  // A jump off the board would be over a stone on its rim.
  return boundsOf(padded).grown(-1).contains(used) ? std::optional(used) : std::nullopt;
}

}  // namespace konane
