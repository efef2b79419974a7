// This search is what lets a board be called minimal. It chooses every set of cells and every colouring of
// them. It skips a set that is the mirror image of an earlier one, since mirroring keeps the value, and it
// makes the first stone black, since swapping the colours only negates the value and the atlas keeps G and -G
// together.
#include "compiler/atlas/exhaustive_search.hpp"

namespace konane {
namespace {

class Enumeration {
 public:
  Enumeration(GameStore& store, Collector& collector, int width, int height)
      : collector_(collector), explorer_(store, width, height) {}

  /// Extends the chosen cells by up to `more`, each after `next` in reading order.
  void choose(int next, int more) {
    if (isLeastImage()) colour();
    const Rect& window = explorer_.window();
    for (int index = next; more > 0 && index < window.area(); ++index) {
      cells_.push_back({index % window.width(), index / window.width()});
      choose(index + 1, more - 1);
      cells_.pop_back();
    }
  }

 private:
  [[nodiscard]] WideBits imageUnder(const Frame& symmetry) const {
    WideBits image = 0;
    for (const Cell cell : cells_)
      image |= explorer_.bitOf(symmetry(cell) - symmetry(explorer_.window()).low);
    return image;
  }

  [[nodiscard]] bool isLeastImage() const {
    const WideBits own = imageUnder({});
    return std::ranges::none_of(kSymmetries, [&](const Frame& symmetry) {
      return symmetry(explorer_.window()).width() == explorer_.window().width() && imageUnder(symmetry) < own;
    });
  }

  /// Tries every colouring in which the first stone is black.
  void colour() {
    for (unsigned white = 0; white < 1U << cells_.size(); white += 2) {
      SmallPosition position;
      for (std::size_t stone = 0; stone < cells_.size(); ++stone) {
        ((white >> stone & 1) != 0 ? position.enemy : position.own) |= explorer_.bitOf(cells_[stone]);
      }
      collector_.consider(explorer_, position, explorer_.explore(position, INT_MAX).value());
    }
  }

  Collector& collector_;
  Explorer explorer_;
  std::vector<Cell> cells_;
};

}  // namespace

void searchExhaustively(GameStore& store, Collector& collector, int width, int height, int stones) {
  Enumeration(store, collector, width, height).choose(0, stones);
}

}  // namespace konane
