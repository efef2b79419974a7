#include "layout/site.hpp"

#include <span>

namespace konane {

void Site::mark(const Shape& shape, const Frame& frame, std::size_t first) {
  const std::size_t width = window_.width();
  for (const Spot& spot : std::span(shape.spots).subspan(first)) {
    const std::size_t index = indexOf(frame(spot.cell));
    for (const std::size_t near : {index, index - 1, index + 1, index - width, index + width})
      taken_[near] = true;
  }
}

void Site::take(const Shape& shape, const Frame& frame, std::size_t first) {
  for (const Spot& spot : std::span(shape.spots).subspan(first)) marked_.include(frame(spot.cell));
  const Rect needed = marked_.grown(1);
  if (needed.empty() || window_.contains(needed)) return mark(shape, frame, first);
  requireFewCells(needed.area());
  // Growing by a share of the size keeps the number of rebuilds small.
  const Cell slack{8 + needed.width() / 4, 8 + needed.height() / 4};
  window_ = {needed.low - slack, needed.high + slack};
  taken_.assign(window_.area(), false);
  mark(shape_, {}, 0);
  for (const Shape::Inset& inset : nearInsets_) mark(*inset.shape, inset.frame, 0);
}

void Site::add(const Shape& part, const Frame& frame, int owner) {
  const std::size_t before = shape_.spots.size();
  shape_.append(part, frame, owner);
  farInsets_.insert(farInsets_.end(), shape_.insets.end() - std::ssize(part.insets), shape_.insets.end());
  take(shape_, {}, before);
}

void Site::takeInsetsNear(const Rect& region) {
  const auto isNear = [&](const Shape::Inset& inset) {
    return inset.frame(inset.shape->bounds).meets(region);
  };
  for (auto found = std::ranges::find_if(farInsets_, isNear); found != farInsets_.end();
       found = std::ranges::find_if(farInsets_, isNear)) {
    const Shape::Inset& inset = nearInsets_.emplace_back(*found);
    farInsets_.erase(found);
    for (const Shape::Inset& inner : inset.shape->insets)
      farInsets_.push_back({inner.shape, inset.frame(inner.frame)});
    take(*inset.shape, inset.frame, 0);
  }
}

bool Site::clashes(const Shape& part, const Frame& frame, const Rect& alsoClear, Cell stop,
                   std::size_t& hint) const {
  const auto isMet = [&](const Rect& region) { return region.meets(frame(part.bounds)); };
  if (!isMet(marked_.grown(1)) && !isMet(alsoClear) && std::ranges::none_of(keptClear_, isMet)) return false;
  const std::size_t count = part.spots.size();
  for (std::size_t checked = 0; checked < count; ++checked, ++hint) {
    if (hint >= count) hint = 0;
    const Cell cell = frame(part.spots[hint].cell);
    if (cell == stop) continue;
    const auto holds = [&](const Rect& region) { return region.contains(cell); };
    if ((holds(window_) && taken_[indexOf(cell)]) || holds(alsoClear) ||
        std::ranges::any_of(keptClear_, holds))
      return true;
  }
  return std::ranges::any_of(part.insets, [&](const Shape::Inset& inset) {
    std::size_t noHint = 0;
    return clashes(*inset.shape, frame(inset.frame), alsoClear, stop, noHint);
  });
}

bool Site::fits(const Shape& part, const Frame& frame, const Rect& alsoClear, std::size_t& hint) {
  takeInsetsNear(frame(part.bounds).grown(1));
  return !clashes(part, frame, alsoClear, frame.origin, hint);
}

}  // namespace konane
