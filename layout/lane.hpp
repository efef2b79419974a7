#pragma once

#include <span>

#include "layout/site.hpp"

namespace konane {

/// Whether the ending hangs on the lane's other side.
enum class Mirroring : std::uint8_t { IfSmaller, IfPossible, Never };

struct Lane {
  Frame frame;  // the mover starts on its (0, 0); the stone that it captures first is not the lane's
  Content mover = Content::Black;
  int punishment = 0;          // at 0, capturing backward is punishment enough, and the lane has no bands
  std::optional<Shape> guard;  // in the site's frame, for first stops that have no room for a band
  int owner = kNoSubgame;
  int guardedStops = 1;
  Mirroring mirroring = Mirroring::IfSmaller;
};

/// Lays a lane with the turning points in this order, then the ending, each on the first stop where it fits.
void layLane(Site& site, const Lane& lane, std::span<const Shape* const> turningPoints, const Shape& ending);

/// The regions that a lane needs clear, in its own frame, between two of its rows.
std::vector<Rect> corridor(bool banded, int firstRow, int lastRow);
inline constexpr int kFarRow = 1 << 28;

/// Lower is better. Stones count first, but not so much that a board sprawls to save a few.
std::int64_t layoutCost(std::int64_t stones, const Rect& bounds);

}  // namespace konane
