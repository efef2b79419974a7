#include "compiler/compact/pruning.hpp"

#include "compiler/solver/solver.hpp"

namespace konane {
namespace {

constexpr std::uint64_t kSteps = 3'000'000;
constexpr int kMargin = 3;

class Pruner {
 public:
  Pruner(const Board& board, Budget& budget)
      : budget_(budget), store_(budget), solver_(store_), board_(board.padded(kMargin)), lastStep_(budget.steps() + kSteps) {}

  /// Says whether the board is cheap enough to solve for pruning to be worth a try.
  bool start() {
    const std::uint64_t before = budget_.steps();
    const auto result = solveWithin(board_, kSteps / 8);
    if (!result) return false;
    value_ = result->value;
    reach_ = result->reach;
    stepsPerTrial_ = 2000 + 2 * (budget_.steps() - before);
    return true;
  }

  /// Stones drawn one after another belong together, so runs of them are the gadgets and their parts.
  void deleteRuns(std::vector<Cell> stones) {
    for (const std::size_t length : {32, 16, 12, 9, 8, 6, 4, 3, 2, 1}) {
      for (std::size_t first = 0; first + length <= stones.size() && hasWorkLeft();) {
        const auto run = stones.begin() + static_cast<std::ptrdiff_t>(first);
        const auto end = run + static_cast<std::ptrdiff_t>(length);
        if (tryWithout({run, end})) {
          stones.erase(run, end);
        } else {
          first += length > 12 ? length / 8 : 1;
        }
      }
    }
  }

  /// Taking out two rows or columns shortens every lane that crosses them by a stop.
  bool deleteLines() {
    bool changed = false;
    for (int turn = 0; turn < 2; ++turn) {
      for (const int count : {4, 2, 1}) {
        for (int x = board_.width() - kMargin - count; x >= kMargin && hasWorkLeft(); --x) {
          if (x + count > board_.width() - kMargin) continue;
          Board narrower = board_.cropped({{0, 0}, board_.bounds().high - Cell{count, 0}});
          narrower.paste(board_.cropped({{x + count, 0}, board_.bounds().high}), {x, 0});
          changed = tryBoard(std::move(narrower)) || changed;
        }
      }
      const Frame& transpose = kSymmetries[5];
      board_ = board_.transformed(transpose);
      reach_ = transpose(reach_);
    }
    return changed;
  }

  /// A stone and its blocker can often go only together.
  bool deleteStonesAndNeighbours() {
    bool changed = false;
    board_.bounds().forEach([&](Cell cell) {
      for (const Cell offset : {Cell{}, kEast, kNorth, 2 * kEast, 2 * kNorth}) {
        if (!isStone(board_.at(cell)) || !isStone(board_.at(cell + offset)) || !hasWorkLeft()) continue;
        changed = tryWithout({cell, cell + offset}) || changed;
      }
    });
    return changed;
  }

  /// The proof never leaves its reach, so the rest of the margin can go.
  [[nodiscard]] Board result() const {
    Rect used = board_.stoneBounds();
    used.include(reach_);
    return board_.cropped(used);
  }

 private:
  [[nodiscard]] bool hasWorkLeft() const { return budget_.steps() < lastStep_; }

  std::optional<SparseResult> solveWithin(const Board& board, std::uint64_t steps) {
    const std::uint64_t before = budget_.steps();
    try {
      const Budget::StepLimit limit(budget_, steps);
      budget_.tick(board.bounds().area() / 32);
      return solver_.solveWithReach(board);
    } catch (const Error&) {
      if (budget_.steps() - before <= steps) throw;  // a real limit, not the trial's
      return std::nullopt;
    }
  }

  bool tryWithout(const std::vector<Cell>& cells) {
    Board trial = board_;
    for (const Cell cell : cells) trial.set(cell, Content::Empty);
    return tryBoard(std::move(trial));
  }

  bool tryBoard(Board trial) {
    const auto result = solveWithin(trial, stepsPerTrial_);
    if (!result || result->value != value_) return false;
    // A jump off the board would be over a stone on its rim.
    Rect used = trial.stoneBounds();
    used.include(result->reach);
    if (!trial.bounds().grown(-1).contains(used)) return false;
    board_ = std::move(trial);
    reach_ = result->reach;
    return true;
  }

  Budget& budget_;
  GameStore store_;
  Solver solver_;
  Board board_;
  Rect reach_;
  Game value_{};
  std::uint64_t lastStep_;
  std::uint64_t stepsPerTrial_ = 0;
};

}  // namespace

Board prune(const Construction& construction, Budget& budget) {
  Pruner pruner(construction.board, budget);
  if (!pruner.start()) return construction.board;
  std::vector<Cell> stones;
  stones.reserve(construction.stones.size());
  for (const Spot& stone : construction.stones) stones.push_back(stone.cell + Cell{kMargin, kMargin});
  pruner.deleteRuns(std::move(stones));
  for (bool changed = true; changed;) {
    changed = pruner.deleteLines();
    changed = pruner.deleteStonesAndNeighbours() || changed;
  }
  return pruner.result();
}

}  // namespace konane
