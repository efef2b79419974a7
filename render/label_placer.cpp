// The picture is covered by a coarse grid, on which everything that a label may not hide is marked. Each
// label then takes the free rectangle of least cost. Every position is tried, so a label is left out only if
// there is no room.
#include "render/label_placer.hpp"

#include <algorithm>
#include <cmath>

namespace konane {
namespace {

// A label may go this many points outside the picture.
constexpr double kOverflow = 60;
// The grid has at most this many cells, which keeps placing one label to about a millisecond.
constexpr double kMostGridCells = 200'000;
// A gap between a label and its subject is worst, then leaving the subject's box, then leaving the picture.
// The pull toward the subject's centre only breaks ties.
constexpr double kGapCost = 4;
constexpr double kOutsidePictureCost = 0.5;
constexpr double kOffCentreCost = 0.02;

double distanceBetween(Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y); }

/// Measures how far `box` sticks out of `frame`.
double overhang(const Box& box, const Box& frame) {
  return distanceBetween(box.low, frame.nearestTo(box.low)) +
         distanceBetween(box.high, frame.nearestTo(box.high));
}

}  // namespace

LabelPlacer::LabelPlacer(const Box& picture)
    : picture_(picture),
      area_(picture.grown(kOverflow)),
      pixel_(std::max(1.0, std::sqrt(area_.width() * area_.height() / kMostGridCells))),
      columns_(static_cast<int>(area_.width() / pixel_) + 1),
      rows_(static_cast<int>(area_.height() / pixel_) + 1),
      taken_(static_cast<std::size_t>(columns_) * rows_) {}

int LabelPlacer::columnAt(double x) const {
  return std::clamp(static_cast<int>((x - area_.low.x) / pixel_), 0, columns_ - 1);
}
int LabelPlacer::rowAt(double y) const {
  return std::clamp(static_cast<int>((y - area_.low.y) / pixel_), 0, rows_ - 1);
}

void LabelPlacer::reserve(const Box& box) {
  for (int row = rowAt(box.low.y); row <= rowAt(box.high.y); ++row) {
    for (int column = columnAt(box.low.x); column <= columnAt(box.high.x); ++column)
      taken_[row * columns_ + column] = 1;
  }
}

void LabelPlacer::reserveOutline(const Box& box) {
  for (const double y : {box.low.y, box.high.y}) reserve({{box.low.x, y}, {box.high.x, y}});
  for (const double x : {box.low.x, box.high.x}) reserve({{x, box.low.y}, {x, box.high.y}});
}

std::optional<Box> LabelPlacer::place(Point size, const Box& subject) {
  // A summed-area table tells at once whether a rectangle is free.
  const int stride = columns_ + 1;
  std::vector<int> sums(static_cast<std::size_t>(stride) * (rows_ + 1));
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0; column < columns_; ++column) {
      const int at = (row + 1) * stride + column + 1;
      sums[at] = taken_[row * columns_ + column] + sums[at - 1] + sums[at - stride] - sums[at - stride - 1];
    }
  }
  const int wide = static_cast<int>(std::ceil(size.x / pixel_));
  const int high = static_cast<int>(std::ceil(size.y / pixel_));
  std::optional<Box> best;
  double bestCost = HUGE_VAL;
  for (int row = 0; row + high <= rows_; ++row) {
    for (int column = 0; column + wide <= columns_; ++column) {
      const int top = row * stride + column;
      const int bottom = top + high * stride;
      if (sums[bottom + wide] - sums[bottom] - sums[top + wide] + sums[top] != 0) continue;
      const Point corner = area_.low + pixel_ * Point{static_cast<double>(column), static_cast<double>(row)};
      const Box box{corner, corner + size};
      const Point anchor = subject.nearestTo(box.centre());
      double cost = kGapCost * distanceBetween(anchor, box.nearestTo(anchor));
      if (cost >= bestCost) continue;
      cost += overhang(box, subject) + kOutsidePictureCost * overhang(box, picture_) +
              kOffCentreCost * distanceBetween(box.centre(), subject.centre());
      if (cost >= bestCost) continue;
      bestCost = cost;
      best = box;
    }
  }
  if (best) reserve(*best);
  return best;
}

}  // namespace konane
