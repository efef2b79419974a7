// These layers show what the stones are for. Every border runs along the sides of cells or through empty
// ones, so none can cross a stone.
#include "render/board_canvas.hpp"
#include "render/cell_shapes.hpp"

namespace konane {
namespace {

// A tint is made of ninths of cells, so that it can spread a little into the empty cells around its stones.
constexpr int kParts = 3;
constexpr std::array<double, kParts> kPartEdges{0, 0.24, 0.76};

std::vector<Cell> visibleCells(const BoardCanvas& canvas, const std::vector<Cell>& cells, int margin = 0) {
  std::vector<Cell> visible;
  const Rect window = canvas.view.window().grown(margin);
  std::ranges::copy_if(cells, std::back_inserter(visible), [&](Cell cell) { return window.contains(cell); });
  return visible;
}

template <typename Place>
std::vector<Line> placed(const std::vector<Loop>& loops, Place place) {
  std::vector<Line> lines;
  for (const Loop& loop : loops)
    std::ranges::transform(loop, std::back_inserter(lines.emplace_back()), place);
  return lines;
}

/// Gives a gadget's stones, and the empty cells between two of them, so that it reads as one patch. Those are
/// added to `taken`.
std::vector<Cell> patchOf(const BoardCanvas& canvas, Gadget gadget, CellSet& taken) {
  std::vector<Cell> cells;
  for (const Spot& stone : canvas.overlay.gadgetStones) {
    if (stone.gadget == gadget && canvas.shows(stone.cell)) cells.push_back(stone.cell);
  }
  CellSet patch(cells.begin(), cells.end());
  for (std::size_t index = 0; index < cells.size(); ++index) {
    for (const Cell step : kDirections) {
      const Cell gap = cells[index] + step;
      if (patch.contains(gap + step) && canvas.board.at(gap) == Content::Empty && taken.insert(gap).second &&
          patch.insert(gap).second)
        cells.push_back(gap);
    }
  }
  return cells;
}

/// Keeps what lies within the window of a loop that may leave it. A cut option then does not seem to end
/// there.
std::vector<Line> visibleSides(const Loop& loop, const BoardView& view) {
  const Rect corners{view.window().low, view.window().high + Cell{1, 1}};
  std::vector<Line> lines;
  std::optional<Cell> pen;
  const auto at = [&](Cell corner) { return view.pointAt(corner.x, corner.y); };
  for (std::size_t index = 0; index < loop.size(); ++index) {
    const Move side{loop[index], loop[(index + 1) % loop.size()]};
    const Rect part = Rect::spanning(side.from, side.to).intersection(corners);
    if (part.empty() || part.low == part.high) continue;
    const bool rises = side.from.x + side.from.y < side.to.x + side.to.y;
    const auto [from, to] = rises ? std::pair(part.low, part.high) : std::pair(part.high, part.low);
    if (pen != from) lines.push_back({at(from)});
    lines.back().push_back(at(to));
    pen = to;
  }
  return lines;
}

/// Gives points along the lines, a cell apart or more.
std::vector<Point> pointsAlong(const std::vector<Line>& lines, double cell) {
  std::vector<Point> points;
  for (const Line& line : lines) {
    for (std::size_t index = 1; index < line.size(); ++index) {
      const Point side = line[index] - line[index - 1];
      const int count = std::max(1, static_cast<int>(std::lround(side.length() / std::max(cell, 5.0))));
      for (int step = 0; step < count; ++step)
        points.push_back(line[index - 1] + ((step + 0.5) / count) * side);
    }
  }
  // A label stands best near the middle of what it names.
  Box bounds;
  for (const Point point : points) bounds.include({point, point});
  std::ranges::stable_sort(points, {}, [&](Point point) { return (point - bounds.centre()).length(); });
  return points;
}

}  // namespace

void drawWashes(BoardCanvas& canvas) {
  for (const Overlay::Region& region : canvas.overlay.regions) {
    if (region.holdsOthers) continue;
    const std::vector<Cell> cells = visibleCells(canvas, region.cells);
    for (const Cell cell : cells) canvas.placer.reserve(canvas.view.boxOf({cell, cell}));
    for (const auto& border : bordersOf(cells, canvas.budget)) {
      canvas.scene.add(
          Paths{placed(border, [&](Cell corner) { return canvas.view.pointAt(corner.x, corner.y); }),
                Stroke::Area,
                {canvas.theme.washOf(region.mover)},
                Role::Ground});
    }
  }
}

void drawTints(BoardCanvas& canvas) {
  if (canvas.overlay.gadgetStones.empty()) return;
  CellMap<const Overlay::Region*> innermost;
  for (const Overlay::Region& region : canvas.overlay.regions) {
    for (const Cell cell : visibleCells(canvas, region.cells)) innermost[cell] = &region;
  }
  const auto regionOf = [&](Cell cell) { return innermost.contains(cell) ? innermost.at(cell) : nullptr; };
  const auto place = [&](Cell corner) {
    const auto along = [](int parts) {
      return kPartEdges[parts % kParts] + std::floor(parts / double{kParts});
    };
    return canvas.view.pointAt(along(corner.x), along(corner.y));
  };
  // A lane stays bare, so that it can be followed.
  CellSet taken;
  for (const Overlay::Route& route : canvas.overlay.routes)
    Rect::spanning(route.move.from, route.move.to).intersection(canvas.view.window()).forEach([&](Cell cell) {
      taken.insert(cell);
    });
  std::vector<std::vector<Cell>> patches;
  patches.reserve(kGadgetTints.size());
  for (const GadgetTint& tint : kGadgetTints) patches.push_back(patchOf(canvas, tint.gadget, taken));
  CellSet tinted;
  for (std::size_t index = 0; index < patches.size(); ++index) {
    const auto [gadget, sign, signOnCheckerboard, tint] = kGadgetTints.at(index);
    std::vector<Cell> parts;
    const CellSet own(patches[index].begin(), patches[index].end());
    for (const Cell cell : patches[index]) {
      const auto isFree = [&](Cell other) {
        return canvas.shows(other) && !taken.contains(other) && canvas.board.at(other) == Content::Empty &&
               regionOf(other) == regionOf(cell);
      };
      const auto isOpen = [&](Cell other) { return own.contains(other) || isFree(other); };
      Rect{kParts * cell, kParts * cell + Cell{2, 2}}.grown(1).forEach([&](Cell part) {
        const Cell holder{(part.x + kParts) / kParts - 1, (part.y + kParts) / kParts - 1};
        // The tint spreads into a diagonal neighbour only if it may spread into both cells beside that.
        const bool maySpread = isFree(holder) && isOpen({holder.x, cell.y}) && isOpen({cell.x, holder.y});
        if ((holder == cell || maySpread) && tinted.insert(part).second) parts.push_back(part);
      });
      canvas.placer.reserve(canvas.view.boxOf({cell, cell}).grown(kPartEdges[1] * canvas.view.cell()));
      canvas.legend.insert(canvas.overlay.isOfCheckerboard ? signOnCheckerboard : sign);
    }
    for (const auto& border : bordersOf(parts, canvas.budget))
      addTinted(canvas.scene, placed(border, place), canvas.theme.tints.at(tint), canvas.theme,
                canvas.view.cell());
  }
}

void drawOutlines(BoardCanvas& canvas) {
  for (const Overlay::Region& region : canvas.overlay.regions) {
    if (visibleCells(canvas, region.cells).empty()) continue;
    const Paint paint = canvas.theme.lineOf(region.mover, canvas.view.fitted(region.depth == 1 ? 1.1 : 0.5));
    Paths outline{{}, Stroke::Open, paint};
    for (const auto& border : bordersOf(visibleCells(canvas, region.cells, 1), canvas.budget)) {
      for (const Loop& loop : border)
        std::ranges::move(visibleSides(loop, canvas.view), std::back_inserter(outline.lines));
    }
    if (outline.lines.empty()) continue;
    for (const Line& line : outline.lines) canvas.placer.reserve(line);
    canvas.captions.push_back({region.label, region.depth == 1 ? kTitleSize : kSmallSize + 0.5,
                               canvas.theme.inkOf(region.mover),
                               pointsAlong(outline.lines, canvas.view.cell()),
                               Paint{canvas.theme.washOf(region.mover), paint.stroke, 0.4}});
    canvas.scene.add(std::move(outline));
  }
  if (const auto cells = canvas.overlay.magnified) {
    const Box frame = canvas.view.boxOf(*cells);
    canvas.scene.addBox(frame, {{}, canvas.theme.text, canvas.view.fitted(0.8)});
  }
}

}  // namespace konane
