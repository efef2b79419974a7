#include "render/cell_shapes.hpp"

#include <map>

namespace konane {
namespace {

constexpr Cell turnedLeft(Cell step) { return {-step.y, step.x}; }

/// Follows a border from the bottom side of `start`, and strikes each bottom side that it passes off `open`.
Loop loopFrom(Cell start, const CellSet& cells, CellSet& open) {
  // These are the corners at which a cell's sides end, going round it anticlockwise from the bottom.
  constexpr std::array<Cell, 4> kEnds{{{1, 0}, {1, 1}, {0, 1}, {0, 0}}};
  Loop loop;
  Cell cell = start;
  int side = 0;
  do {
    if (side == 0) open.erase(cell);
    const Cell ahead = cell + kDirections[side];
    const Cell outward = ahead - turnedLeft(kDirections[side]);
    if (!cells.contains(ahead)) {
      loop.push_back(cell + kEnds[side]);
      side = (side + 1) % 4;
    } else if (cells.contains(outward)) {
      loop.push_back(cell + kEnds[side]);
      cell = outward;
      side = (side + 3) % 4;
    } else {
      cell = ahead;
    }
  } while (cell != start || side != 0);
  return loop;
}

/// Gives the parts of the lines x + slope * y = k * spacing that lie within the area, whose sides are upright
/// or level.
void hatch(const std::vector<Line>& area, double slope, double spacing, std::vector<Line>& lines) {
  std::map<std::int64_t, Line> crossings;
  for (const Line& loop : area) {
    for (std::size_t index = 0; index < loop.size(); ++index) {
      const Point from = loop[index];
      const Point to = loop[(index + 1) % loop.size()];
      const double first = (from.x + slope * from.y) / spacing;
      const double last = (to.x + slope * to.y) / spacing;
      for (auto k = static_cast<std::int64_t>(std::ceil(std::min(first, last))); k < std::max(first, last);
           ++k)
        crossings[k].push_back(from + ((k - first) / (last - first)) * (to - from));
    }
  }
  for (auto& [k, points] : crossings) {
    std::ranges::sort(points, {}, &Point::x);
    for (std::size_t index = 1; index < points.size(); index += 2)
      lines.push_back({points[index - 1], points[index]});
  }
}

}  // namespace

std::vector<std::vector<Loop>> bordersOf(const std::vector<Cell>& cells, Budget& budget) {
  const CellSet all(cells.begin(), cells.end());
  CellSet unseen = all;
  std::vector<std::vector<Loop>> borders;
  for (const Cell seed : cells) {
    if (unseen.erase(seed) == 0) continue;
    std::vector<Cell> piece{seed};
    CellSet open;
    for (std::size_t index = 0; index < piece.size(); ++index) {
      budget.tick();
      const Cell cell = piece[index];
      if (!all.contains(cell + kSouth)) open.insert(cell);
      for (const Cell step : kDirections) {
        if (unseen.erase(cell + step) > 0) piece.push_back(cell + step);
      }
    }
    std::vector<Loop>& border = borders.emplace_back();
    for (const Cell cell : piece) {
      if (open.contains(cell)) border.push_back(loopFrom(cell, all, open));
    }
  }
  return borders;
}

void addTinted(Scene& scene, const std::vector<Line>& area, const Tint& tint, const Theme& theme,
               double cell) {
  // Hatching that is finer than this many points would print as grey.
  constexpr double kFinest = 1.9;
  const double spacing = std::clamp(0.36 * cell, kFinest, 3.6);
  const double width = std::min(0.3, 0.1 * cell);
  scene.add(Paths{area, Stroke::Area, {tint.fill}, Role::Ground});
  Paths hatching{{}, Stroke::Open, {{}, theme.faintText, width}, Role::Ground};
  if (tint.hatching == Hatching::Rising || tint.hatching == Hatching::Crossed)
    hatch(area, 1, spacing, hatching.lines);
  if (tint.hatching == Hatching::Falling || tint.hatching == Hatching::Crossed)
    hatch(area, -1, spacing, hatching.lines);
  scene.add(std::move(hatching));
  if (tint.isOutlined) scene.add(Paths{area, Stroke::Closed, {{}, theme.faintText, 1.3 * width}});
}

}  // namespace konane
