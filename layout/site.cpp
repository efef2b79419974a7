#include "layout/site.hpp"

#include "konane/error.hpp"

namespace konane {

void Site::cover(const Rect& needed) {
  if (window_.contains(needed)) return;
  if (needed.area() > kMaxCells)
    throw Error(LimitKind::Size, "the board would have more than 250 million cells");
  // Growing by a share of the size keeps the number of rebuilds small.
  const Cell slack{8 + needed.width() / 4, 8 + needed.height() / 4};
  window_ = {needed.low - slack, needed.high + slack};
  taken_.assign(window_.area(), false);
}

void Site::add(const Shape& part, const Frame& frame, int owner) {
  const std::size_t before = shape_.spots.size();
  const Rect oldWindow = window_;
  shape_.append(part, frame, owner);
  cover(shape_.bounds.grown(1));
  const std::size_t width = window_.width();
  for (std::size_t spot = window_ == oldWindow ? before : 0; spot < shape_.spots.size(); ++spot) {
    const std::size_t index = indexOf(shape_.spots[spot].cell);
    for (const std::size_t near : {index, index - 1, index + 1, index - width, index + width})
      taken_[near] = true;
  }
}

bool Site::fits(const Shape& part, const Frame& frame, const Rect& alsoClear, std::size_t& hint) const {
  const std::size_t count = part.spots.size();
  for (std::size_t checked = 0; checked < count; ++checked, ++hint) {
    if (hint >= count) hint = 0;
    if (part.spots[hint].cell == Cell{}) continue;
    const Cell cell = frame(part.spots[hint].cell);
    const auto holds = [&](const Rect& region) { return region.contains(cell); };
    if ((holds(window_) && taken_[indexOf(cell)]) || holds(alsoClear) ||
        std::ranges::any_of(keptClear_, holds))
      return false;
  }
  return true;
}

}  // namespace konane
