// The picture is covered by a fine grid, on which everything that a label may not hide is marked. A label is
// tried in sixteen directions from each of its anchors, further and further away, and takes the free place of
// least cost. That is the length of the line to its anchor, and more for whatever that line crosses. It may
// cross no other label.
#include "render/label_placer.hpp"

#include <algorithm>
#include <array>
#include <numbers>

namespace konane {
namespace {

// A label may go this many points outside the picture.
constexpr double kOverflow = 80;
constexpr double kMostGridCells = 600'000;
constexpr std::size_t kMostAnchors = 96;
constexpr int kWays = 16;
constexpr std::array<double, 14> kGaps{1.9, 4, 6, 9, 12, 16, 21, 28, 38, 52, 72, 100, 140, 200};
// These costs are for each point of length, and that of the gap is 1.
constexpr double kCrossingCost = 4;
constexpr double kOutsidePictureCost = 0.8;
constexpr double kLaterAnchorCost = 0.1;

/// Measures how far `box` sticks out of `frame`.
double overhang(const Box& box, const Box& frame) {
  return (box.low - frame.nearestTo(box.low)).length() + (box.high - frame.nearestTo(box.high)).length();
}

/// Gives the box that lies that way from `near`, and touches it.
Box boxBeyond(Point near, Point way, Point size) {
  const auto lean = [](double share) { return std::clamp(std::round(1.2 * share), -1.0, 1.0); };
  return Box::around(near + 0.5 * Point{lean(way.x) * size.x, lean(way.y) * size.y}, size);
}

}  // namespace

LabelPlacer::LabelPlacer(const Box& picture)
    : picture_(picture),
      area_(picture.grown(kOverflow)),
      pixel_(std::max(0.75, std::sqrt(area_.width() * area_.height() / kMostGridCells))),
      columns_(static_cast<int>(area_.width() / pixel_) + 1),
      rows_(static_cast<int>(area_.height() / pixel_) + 1),
      uses_(static_cast<std::size_t>(columns_) * rows_) {}

int LabelPlacer::columnAt(double x) const {
  return std::clamp(static_cast<int>((x - area_.low.x) / pixel_), 0, columns_ - 1);
}
int LabelPlacer::rowAt(double y) const {
  return std::clamp(static_cast<int>((y - area_.low.y) / pixel_), 0, rows_ - 1);
}

void LabelPlacer::mark(const Box& box, Use use) {
  for (int row = rowAt(box.low.y); row <= rowAt(box.high.y); ++row) {
    for (int column = columnAt(box.low.x); column <= columnAt(box.high.x); ++column)
      uses_[row * columns_ + column] = std::max(use, uses_[row * columns_ + column]);
  }
}

void LabelPlacer::reserve(const Line& line) {
  for (std::size_t index = 1; index < line.size(); ++index) {
    const Point side = line[index] - line[index - 1];
    const int steps = static_cast<int>(side.length() / pixel_) + 1;
    for (int step = 0; step <= steps; ++step)
      reserve(Box::around(line[index - 1] + (step / static_cast<double>(steps)) * side, {1, 1}));
  }
}

bool LabelPlacer::isFree(const Box& box) const {
  if (overhang(box, area_) > 0) return false;
  for (int row = rowAt(box.low.y); row <= rowAt(box.high.y); ++row) {
    const auto first = uses_.begin() + row * columns_;
    if (std::any_of(first + columnAt(box.low.x), first + columnAt(box.high.x) + 1,
                    [](Use use) { return use != Use::Free; }))
      return false;
  }
  return true;
}

double LabelPlacer::costOfLeader(Point from, Point to) const {
  const int steps = static_cast<int>((to - from).length() / pixel_) + 1;
  double cost = 0;
  for (int step = 0; step < steps; ++step) {
    const Point point = from + (step / static_cast<double>(steps)) * (to - from);
    const Use use = uses_[rowAt(point.y) * columns_ + columnAt(point.x)];
    if (use == Use::Label) return HUGE_VAL;
    if (use == Use::Picture) cost += pixel_ * kCrossingCost;
  }
  return cost;
}

std::optional<LabelPlacer::Place> LabelPlacer::place(Point size, const std::vector<Point>& anchors) {
  std::optional<Place> best;
  double bestCost = HUGE_VAL;
  for (const double gap : kGaps) {
    for (std::size_t index = 0; index < anchors.size() && gap < bestCost;
         index += anchors.size() / kMostAnchors + 1) {
      const Point anchor = anchors[index];
      for (int turn = 0; turn < kWays; ++turn) {
        const double angle = 2 * std::numbers::pi * turn / kWays;
        const Point way{std::sin(angle), -std::cos(angle)};
        const Box box = boxBeyond(anchor + gap * way, way, size);
        // A label that stands squarely beside its anchor is the easiest to match with it.
        double cost = gap + (turn % 4 == 0 ? 0 : 3) + kOutsidePictureCost * overhang(box, picture_) +
                      kLaterAnchorCost * (anchor - anchors[0]).length();
        if (cost >= bestCost || !isFree(box)) continue;
        cost += costOfLeader(box.nearestTo(anchor), anchor);
        if (cost >= bestCost) continue;
        bestCost = cost;
        best = {box, anchor};
      }
    }
  }
  if (!best) return best;
  mark(best->box.grown(0.5), Use::Label);
  reserve(Line{best->box.nearestTo(best->anchor), best->anchor});
  return best;
}

}  // namespace konane
