#include "render/scene.hpp"

#include <algorithm>

#include "render/lettering.hpp"

namespace konane {
namespace {

/// Scales the item about the origin, and then shifts it.
void transform(Primitive& item, double factor, Point shift) {
  const auto move = [&](Point& point) { point = factor * point + shift; };
  if (auto* paths = std::get_if<Paths>(&item)) {
    for (Line& line : paths->lines) std::ranges::for_each(line, move);
    paths->paint.width *= factor;
  } else if (auto* discs = std::get_if<Discs>(&item)) {
    std::ranges::for_each(discs->centres, move);
    discs->radius *= factor;
    discs->paint.width *= factor;
  } else {
    move(std::get<Label>(item).centre);
    std::get<Label>(item).size *= factor;
  }
}

}  // namespace

Box Box::between(Point a, Point b) {
  return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
}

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
    for (const Line& line : paths->lines) {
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

void Scene::addArrow(Point from, Point to, const Paint& paint, Role role) {
  const double length = (to - from).length();
  if (length == 0) return;
  const double head = std::min(2 + 3 * paint.width, length * 0.7);
  const Point along = (head / length) * (to - from);
  const Point across = 0.42 * along.across();
  addLine(from, to - 0.9 * along, paint, role);
  add(Paths{{{to, to - along + across, to - along - across}}, Stroke::Closed, {paint.stroke}, role});
}

Box Scene::place(const Scene& other, Point corner) {
  const Point shift = corner - other.bounds_.low;
  for (const Primitive& item : other.items_) transform(items_.emplace_back(item), 1, shift);
  noteDetail(other.finestDetail_);
  const Box placed{corner, other.bounds_.high + shift};
  bounds_.include(placed);
  return placed;
}

Box Scene::placeBelow(const Scene& other, double gap) {
  return place(other, {bounds_.centre().x - other.bounds_.width() / 2, bounds_.high.y + gap});
}

void Scene::scale(double factor) {
  for (Primitive& item : items_) transform(item, factor, {});
  bounds_ = {factor * bounds_.low, factor * bounds_.high};
  finestDetail_ *= factor;
}

}  // namespace konane
