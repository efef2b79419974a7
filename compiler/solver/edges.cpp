// A board can be padded in infinitely many ways, but only finitely many need solving. Call a side open if it
// has so many empty cells that the solver's proof never reaches the outermost ones. Then more cells there add
// no move to the proof, and neither does taking away cells that it does not reach. So one proof covers every
// padding that is at least as wide as its reach on each open side. Any other padding is narrower on some open
// side, and is covered by fixing that side at each narrower width and going on in the same way.
#include "compiler/solver/edges.hpp"

#include <map>

namespace konane {
namespace {

constexpr int kOpen = -1;
// Play seldom goes further than one jump beyond a board, and the outermost cells must stay unused.
constexpr int kFirstOpenWidth = 3;

class Paddings {
 public:
  /// Some margins, and the value that the board has with them.
  struct Case {
    Margins margins;
    GameId value;
  };

  Paddings(Solver& solver, const Board& board) : solver_(solver), board_(board) {}

  /// Calls `visit(wider, narrower, side)` for each pair of cases that differ on one side, until it gives
  /// false.
  template <typename Visit>
  bool forEachStep(const Margins& fixed, Visit visit) {
    const Case wider = solved(fixed);
    for (int side = 0; side < 4; ++side) {
      Margins next = fixed;
      for (next[side] = 0; fixed[side] == kOpen && next[side] < wider.margins[side]; ++next[side]) {
        const bool isNew = !cases_.contains(next);
        if (!visit(wider, solved(next), side) || (isNew && !forEachStep(next, visit))) return false;
      }
    }
    return true;
  }

 private:
  /// Solves the board with these margins, and gives each open side the width that the proof reaches.
  Case solved(const Margins& fixed) {
    if (const auto found = cases_.find(fixed); found != cases_.end()) return found->second;
    for (int width = kFirstOpenWidth;; width *= 2) {
      Margins margins = fixed;
      std::ranges::replace(margins, kOpen, width);
      const SparseResult result = solver_.solveWithReach(withMargins(board_, margins));
      Rect used = Frame{{-margins[2], -margins[3]}}(result.reach);
      used.include(boundsOf(board_));
      const Cell beyond = used.high - boundsOf(board_).high;
      const Margins reach{beyond.x, beyond.y, -used.low.x, -used.low.y};
      bool isWideEnough = true;
      for (int side = 0; side < 4; ++side) {
        if (fixed[side] != kOpen) continue;
        isWideEnough = isWideEnough && reach[side] < width;
        margins[side] = reach[side];
      }
      if (isWideEnough) return cases_[fixed] = {margins, result.value};
    }
  }

  Solver& solver_;
  const Board& board_;
  std::map<Margins, Case> cases_;
};

constexpr Margins kAllOpen{kOpen, kOpen, kOpen, kOpen};

}  // namespace

Board withMargins(const Board& board, const Margins& margins) {
  return cropped(board, {{-margins[2], -margins[3]}, boundsOf(board).high + Cell{margins[0], margins[1]}});
}

std::optional<Margins> marginsThatChangeValue(Solver& solver, const Board& board, GameId value) {
  std::optional<Margins> changing;
  Paddings(solver, board).forEachStep(kAllOpen, [&](const auto& wider, const auto& narrower, int /*side*/) {
    if (wider.value != value) changing = wider.margins;
    if (narrower.value != value) changing = narrower.margins;
    return !changing;
  });
  return changing;
}

Sides sidesThatMatter(Solver& solver, const Board& board, Sides suspected) {
  if (suspected == 0) return 0;
  Sides sides = 0;
  // Most sides that matter show it after one more cell, and a board that is open on all sides is far harder
  // to solve.
  const GameId value = solver.solve(board);
  for (int side = 0; side < 4; ++side) {
    Margins margins{};
    margins[side] = 1;
    if ((suspected >> side & 1) != 0 && solver.solve(withMargins(board, margins)) != value)
      sides |= 1U << side;
  }
  if (sides == suspected) return sides;
  Paddings(solver, board).forEachStep(kAllOpen, [&](const auto& wider, const auto& narrower, int side) {
    if (wider.value != narrower.value) sides |= suspected & 1U << side;
    return sides != suspected;
  });
  return sides;
}

}  // namespace konane
