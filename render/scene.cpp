#include "render/scene.hpp"

#include <algorithm>
#include <cmath>

#include "render/lettering.hpp"

namespace konane {

Point Box::nearestTo(Point point) const {
  return {std::clamp(point.x, low.x, high.x), std::clamp(point.y, low.y, high.y)};
}

void Box::include(const Box& other) {
  low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y)};
  high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y)};
}

Box Label::box() const { return Box::around(centre, {size * textWidth(text.plain), size * 1.15}); }

void Scene::add(Primitive item) {
  if (const auto* paths = std::get_if<Paths>(&item)) {
    if (paths->lines.empty()) return;
    for (const auto& line : paths->lines) {
      for (const Point point : line) bounds_.include(Box{point, point}.grown(paths->paint.width / 2));
    }
  } else if (const auto* discs = std::get_if<Discs>(&item)) {
    if (discs->centres.empty()) return;
    for (const Point centre : discs->centres)
      bounds_.include(Box{centre, centre}.grown(discs->radius + discs->paint.width / 2));
  } else {
    bounds_.include(std::get<Label>(item).box());
  }
  items_.push_back(std::move(item));
}

void Scene::addArrow(Point from, Point to, Ink ink, double width, bool dashed) {
  const double length = std::hypot(to.x - from.x, to.y - from.y);
  if (length == 0) return;
  const double head = std::min(2 + 3 * width, length * 0.7);
  const Point along = (head / length) * (to - from);
  const Point across{-0.42 * along.y, 0.42 * along.x};
  addLine(from, to - 0.9 * along, {{}, ink, width, dashed});
  add(Paths{{{to, to - along + across, to - along - across}}, true, {ink}});
}

Box Scene::place(const Scene& other, Point corner) {
  const Point shift = corner - other.bounds_.low;
  for (Primitive item : other.items_) {
    if (auto* paths = std::get_if<Paths>(&item)) {
      for (auto& line : paths->lines) {
        for (Point& point : line) point = point + shift;
      }
    } else if (auto* discs = std::get_if<Discs>(&item)) {
      for (Point& centre : discs->centres) centre = centre + shift;
    } else {
      std::get<Label>(item).centre = std::get<Label>(item).centre + shift;
    }
    items_.push_back(std::move(item));
  }
  noteDetail(other.finestDetail_);
  const Box placed{corner, other.bounds_.high + shift};
  bounds_.include(placed);
  return placed;
}

}  // namespace konane
