// The construction is built to be proved, and many of its stones guard against stops that would do no harm.
// Pruning deletes whole gadgets, then single stones, then rows and columns, and keeps a deletion only if the
// solver finds the same value. So it needs no argument of its own, and the order of its attempts affects only
// the size.
#include "compiler/strategy/compact/pruning.hpp"

#include "layout/board/board_text.hpp"

namespace konane {
namespace {

constexpr int kMargin = ValueTester::kMargin;

class Pruner {
 public:
  Pruner(const Board& board, ValueTester& tester)
      : tester_(tester), board_(padded(board, kMargin)), used_(boundsOf(board_).grown(-kMargin)) {
    if (const auto used = tester.keepsValue(board_)) used_ = *used;
    for (int x = 0; x < board_.width(); ++x) columns_.push_back(x - kMargin);
    for (int y = 0; y < board_.height(); ++y) rows_.push_back(y - kMargin);
  }

  /// Stones that were drawn one after another belong together, so each such run of one gadget is tried as a
  /// whole.
  void deleteGadgets(const std::vector<Spot>& stones) {
    for (auto first = stones.begin(); first != stones.end() && tester_.hasWorkLeft();) {
      std::vector<Cell> run;
      const Gadget gadget = first->gadget;
      for (; first != stones.end() && first->gadget == gadget; ++first)
        run.push_back(first->cell + Cell{kMargin, kMargin});
      if (gadget != Gadget::Lane) tryWithout(run);
    }
  }

  bool deleteStones() {
    bool changed = false;
    boundsOf(board_).forEach([&](Cell cell) {
      if (isStone(board_.at(cell)) && tester_.hasWorkLeft()) changed = tryWithout({cell}) || changed;
    });
    return changed;
  }

  /// Taking out two rows or columns shortens every lane that crosses them by a stop.
  bool deleteLines() {
    bool changed = false;
    for (int turn = 0; turn < 2; ++turn) {
      for (const int count : {4, 2}) {
        for (int x = board_.width() - kMargin - count; x >= kMargin && tester_.hasWorkLeft(); --x) {
          if (x + count > board_.width() - kMargin) continue;
          Board narrower = cropped(board_, {{0, 0}, boundsOf(board_).high - Cell{count, 0}});
          paste(narrower, cropped(board_, {{x + count, 0}, boundsOf(board_).high}), {x, 0});
          tester_.budget().tick(boundsOf(narrower).area() / ValueTester::kCellsPerStep);
          if (moveCount(narrower) > moveCount(board_) || !tryBoard(std::move(narrower))) continue;
          columns_.erase(columns_.begin() + x, columns_.begin() + x + count);
          changed = true;
        }
      }
      const Frame& transpose = kSymmetries[5];
      board_ = transformed(board_, transpose);
      used_ = transpose(used_);
      std::swap(columns_, rows_);
    }
    return changed;
  }

  [[nodiscard]] Construction result(Construction layout) const {
    const auto placeOf = [&](Cell cell) {
      return Cell{static_cast<int>(std::ranges::lower_bound(columns_, cell.x) - columns_.begin()),
                  static_cast<int>(std::ranges::lower_bound(rows_, cell.y) - rows_.begin())};
    };
    std::erase_if(layout.stones, [&](const Spot& stone) {
      const Cell cell = placeOf(stone.cell);
      return Cell{columns_[cell.x], rows_[cell.y]} != stone.cell || board_.at(cell) != stone.content;
    });
    layout.board = cropped(board_, used_);
    layout.moveAnnotations([&](Cell old) {
      const Cell cell = placeOf(old) - used_.low;
      return Cell{std::clamp(cell.x, 0, used_.width() - 1), std::clamp(cell.y, 0, used_.height() - 1)};
    });
    return layout;
  }

 private:
  static std::size_t moveCount(const Board& board) {
    return board.moves(Player::Left).size() + board.moves(Player::Right).size();
  }

  /// A deleted stone may have been blocking a jump; then the stone that would be jumped goes too, and so on.
  bool tryWithout(std::vector<Cell> cells) {
    Board trial = board_;
    for (const Cell cell : cells) trial.set(cell, Content::Empty);
    for (std::size_t index = 0; index < cells.size(); ++index) {
      for (const Cell step : kDirections) {
        const Cell over = cells[index] + step;
        if (!isStone(trial.at(over)) || trial.at(over + step) != opposite(trial.at(over))) continue;
        trial.set(over, Content::Empty);
        cells.push_back(over);
      }
    }
    return trial != board_ && tryBoard(std::move(trial));
  }

  bool tryBoard(Board trial) {
    const auto used = tester_.keepsValue(trial);
    if (!used) return false;
    board_ = std::move(trial);
    used_ = *used;
    return true;
  }

  ValueTester& tester_;
  Board board_;
  Rect used_;
  std::vector<int> columns_, rows_;  // These say where each line lay in the construction.
};

}  // namespace

Construction prune(const Construction& construction, ValueTester& tester) {
  Pruner pruner(construction.board, tester);
  pruner.deleteGadgets(construction.stones);
  for (bool changed = true; changed;) {
    changed = pruner.deleteStones();
    changed = pruner.deleteLines() || changed;
  }
  return pruner.result(construction);
}

}  // namespace konane
