#pragma once

#include <span>

#include "layout/site.hpp"

namespace konane {

struct Lane {
  Frame frame;  // the mover starts on its (0, 0); the stone that it captures first is not the lane's
  Content mover = Content::Black;
  int punishment = 0;  // at 0, capturing backward is punishment enough, and the lane has no bands
  std::optional<Shape> firstStopGuard;  // in the site's frame, for a lane that has no room for a band there
  int owner = kNoSubgame;
};

/// Lays a lane with the turning points in this order, then the ending, each on the first stop where it fits.
void layLane(Site& site, const Lane& lane, std::span<const Shape* const> turningPoints, const Shape& ending);

/// The regions that a lane needs clear, in its own frame, between two of its rows.
std::vector<Rect> corridor(bool banded, int firstRow, int lastRow);
inline constexpr int kFarRow = 1 << 28;

/// Lower is better. Stones count first, but not so much that a board sprawls to save a few.
std::int64_t layoutCost(std::int64_t stones, const Rect& bounds);

}  // namespace konane
