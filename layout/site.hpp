#pragma once

#include "layout/shape.hpp"

namespace konane {

/// No lane is this long, so a region that reaches this row keeps a whole lane clear.
inline constexpr int kFarRow = 1 << 28;

/// A shape under construction, which knows where more can be put. Two parts cannot disturb each other if no
/// spot of one is on or beside a spot of the other: a jump needs two stones side by side, and every cell on
/// which a stone may land is a spot.
class Site {
 public:
  [[nodiscard]] const Shape& shape() const { return shape_; }
  Shape& shape() { return shape_; }

  void add(const Shape& part, const Frame& frame, int owner);
  /// Keeps later parts out of a region, such as that of a lane not laid yet.
  void keepClear(const Rect& region) { keptClear_.push_back(region); }
  /// Counts a cell toward `extent`, such as one where the lane that leads here will run.
  void expect(Cell cell) { expected_.include(cell); }
  [[nodiscard]] Rect extent() const {
    Rect all = expected_;
    all.include(shape_.bounds);
    return all;
  }
  void releaseLast() { keptClear_.pop_back(); }

  /// Says whether `part` could be added, apart from its stop (0, 0), without entering `alsoClear`. `hint`
  /// carries the index of the last spot that clashed, which will probably clash again one stop further on.
  bool fits(const Shape& part, const Frame& frame, const Rect& alsoClear, std::size_t& hint);

 private:
  /// Marks the spots of `shape` from `first` on.
  void take(const Shape& shape, const Frame& frame, std::size_t first);
  void mark(const Shape& shape, const Frame& frame, std::size_t first);
  void takeInsetsNear(const Rect& region);
  bool clashes(const Shape& part, const Frame& frame, const Rect& alsoClear, Cell stop,
               std::size_t& hint) const;
  [[nodiscard]] std::size_t indexOf(Cell cell) const {
    return static_cast<std::size_t>(cell.y - window_.low.y) * window_.width() + (cell.x - window_.low.x);
  }

  Shape shape_;
  std::vector<Rect> keptClear_;
  Rect expected_;
  // An inset is marked only once a later part comes near it, so that a long chain is laid in linear time.
  std::vector<Shape::Inset> farInsets_;
  std::vector<Shape::Inset> nearInsets_;
  Rect marked_;
  Rect window_;
  std::vector<bool> taken_;  // This marks the spots and their neighbours, over `window_`.
};

}  // namespace konane
