#include "render/overlay.hpp"

#include <set>

#include "render/label_placer.hpp"
#include "render/legend.hpp"

namespace konane {
namespace {

Box boxBetween(Point from, Point to) {
  Box box{from, from};
  box.include({to, to});
  return box;
}

}  // namespace

Ink OverlayPainter::inkOf(std::optional<Player> mover) const {
  if (!mover) return theme_.accent;
  return mover == Player::Left ? theme_.left : theme_.right;
}

std::optional<std::pair<Point, Point>> OverlayPainter::visiblePart(Move move) const {
  if (Rect::spanning(move.from, move.to).intersection(view_.window()).empty()) return std::nullopt;
  return std::pair(view_.box().nearestTo(view_.centreOf(move.from)),
                   view_.box().nearestTo(view_.centreOf(move.to)));
}

Box OverlayPainter::frameOf(const Overlay::Region& region) const {
  // Deeper boxes are drawn tighter, so that a side shared with the parent still shows.
  return view_.boxOf(region.cells.intersection(view_.window()))
      .grown(region.depth == 1 ? std::max(1.5, 0.12 * view_.cell()) : 0);
}

std::vector<Point> OverlayPainter::visibleCentres(const std::vector<Cell>& cells) const {
  std::vector<Point> centres;
  for (const Cell cell : cells) {
    if (view_.window().contains(cell)) centres.push_back(view_.centreOf(cell));
  }
  return centres;
}

void OverlayPainter::drawTints() {
  for (const Tint& tint : kTints) {
    std::set<std::pair<int, int>> stones;
    for (const Spot& stone : overlay_.gadgetStones) {
      budget_.tick();
      if (stone.gadget == tint.gadget && view_.window().contains(stone.cell))
        stones.emplace(stone.cell.y, stone.cell.x);
    }
    // Bridging the gaps of one cell makes a gadget read as one patch.
    std::set<std::pair<int, int>> cells = stones;
    for (const auto& [y, x] : stones) {
      budget_.tick();
      if (stones.contains({y, x + 2})) cells.emplace(y, x + 1);
      if (stones.contains({y + 2, x})) cells.emplace(y + 1, x);
    }
    Paths patches{{}, true, {theme_.*tint.ink}};
    for (const auto& [y, x] : cells) {
      budget_.tick();
      if (cells.contains({y, x - 1})) continue;
      int last = x;
      while (cells.contains({y, last + 1})) ++last;
      patches.lines.push_back(view_.boxOf({{x, y}, {last, y}}).grown(0.14 * view_.cell()).corners());
    }
    scene_.add(std::move(patches));
  }
}

void OverlayPainter::drawUnderStones() {
  for (const Overlay::Region& region : overlay_.regions) {
    if (region.cells.intersection(view_.window()).empty()) continue;
    scene_.addBox(frameOf(region),
                  {{}, inkOf(region.mover), region.depth == 1 ? 0.8 : 0.4, region.mover == Player::Right});
  }
  for (const Overlay::Arrow& route : overlay_.routes) {
    if (const auto part = visiblePart(route.move)) {
      scene_.addLine(part->first, part->second,
                     {{}, inkOf(route.mover), 1.5 * lineWidth(), route.mover == Player::Right});
    }
  }
}

void OverlayPainter::drawOverStones() {
  Paths stops{{}, true, {theme_.accent}};
  for (const Point centre : visibleCentres(overlay_.stops))
    stops.lines.push_back(diamond(centre, std::max(0.38 * view_.cell(), 1.8)));
  scene_.add(std::move(stops));
  scene_.add(Discs{visibleCentres(overlay_.focalPoints), ringRadius(), {{}, theme_.accent, lineWidth()}});
  Paths marks{{}, true, {{}, theme_.accent, lineWidth()}};
  for (const Point centre : visibleCentres(overlay_.marks))
    marks.lines.push_back(Box{centre, centre}.grown(0.8 * ringRadius()).corners());
  scene_.add(std::move(marks));
  for (const Overlay::Arrow& arrow : overlay_.arrows) {
    const auto part = visiblePart(arrow.move);
    if (!part) continue;
    // A halo keeps the arrow visible over black stones.
    scene_.addLine(part->first, part->first + 0.9 * (part->second - part->first),
                   {{}, theme_.board, 1.9 * lineWidth()});
    scene_.addArrow(part->first, part->second, inkOf(arrow.mover), 1.1 * lineWidth());
  }
}

int OverlayPainter::drawLabels(const std::vector<Box>& obstacles) {
  if (overlay_.regions.empty() && overlay_.arrows.empty() && overlay_.notes.empty()) return 0;
  LabelPlacer placer(view_.box());
  placer.reserveOutline(view_.box());
  for (const Box& obstacle : obstacles) placer.reserve(obstacle);
  for (const auto* arrows : {&overlay_.routes, &overlay_.arrows}) {
    for (const Overlay::Arrow& arrow : *arrows) {
      if (const auto part = visiblePart(arrow.move))
        placer.reserve(boxBetween(part->first, part->second).grown(lineWidth()));
    }
  }
  for (const auto* cells : {&overlay_.focalPoints, &overlay_.stops, &overlay_.marks}) {
    for (const Point centre : visibleCentres(*cells)) placer.reserve(Box{centre, centre}.grown(ringRadius()));
  }
  const auto isVisible = [&](const Rect& cells) { return !cells.intersection(view_.window()).empty(); };
  for (const Overlay::Region& region : overlay_.regions) {
    if (isVisible(region.cells)) placer.reserveOutline(frameOf(region));
  }

  int unplaced = 0;
  const auto name = [&](const Box& subject, const Text& text, double size, Ink ink) {
    budget_.check();
    Label label{text, {}, size, ink};
    const auto room = text.empty()
                          ? std::nullopt
                          : placer.place({label.box().width() + 2.5, label.box().height() + 1}, subject);
    if (!room) {
      unplaced += text.empty() ? 0 : 1;
      return;
    }
    const Point anchor = subject.nearestTo(room->centre());
    const Point start = room->nearestTo(anchor);
    if (std::hypot(anchor.x - start.x, anchor.y - start.y) > 3)
      scene_.addLine(start, anchor, {{}, ink, 0.35});
    label.centre = room->centre();
    scene_.addBox(*room, {view_.box().grown(1).nearestTo(label.centre).y == label.centre.y ? theme_.board
                                                                                           : theme_.page});
    scene_.add(label);
  };
  for (const Overlay::Note& note : overlay_.notes) {
    if (view_.window().contains(note.cell))
      name(view_.boxOf({note.cell, note.cell}), note.label, kLabelSize, theme_.text);
  }
  for (const Overlay::Arrow& arrow : overlay_.arrows) {
    const auto part = visiblePart(arrow.move);
    if (!part) continue;
    const Point middle = 0.5 * (part->first + part->second);
    name(boxBetween(0.5 * (part->first + middle), 0.5 * (middle + part->second)).grown(1), arrow.label,
         kTitleSize, inkOf(arrow.mover));
  }
  for (const Overlay::Region& region : overlay_.regions) {
    if (isVisible(region.cells))
      name(frameOf(region), region.label, region.depth == 1 ? kTitleSize : kSmallSize + 1,
           inkOf(region.mover));
  }
  return unplaced;
}

}  // namespace konane
