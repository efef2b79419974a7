#pragma once

#include <span>

#include "layout/site.hpp"

namespace konane {

/// Says when the ending hangs on the lane's other side.
enum class Mirroring : std::uint8_t { IfSmaller, IfPossible, Never };

struct Lane {
  Frame frame;  // The mover starts on its (0, 0). The first stone that it captures is not the lane's.
  Player mover = Player::Left;
  int punishment = 0;          // At 0, capturing backward is punishment enough, and the lane has no bands.
  std::optional<Shape> guard;  // This guards first stops that have no room for a band, in the site's frame.
  int owner = kNoSubgame;
  int guardedStops = 1;
  Mirroring mirroring = Mirroring::IfSmaller;
};

/// Lays a lane with the turning points in this order, then the ending, each on the first stop where it fits.
void layLane(Site& site, const Lane& lane, std::span<const Shape* const> turningPoints, const Shape& ending);

/// Gives the regions that a lane needs clear between two of its rows, in its own frame.
std::vector<Rect> corridor(bool banded, int firstRow, int lastRow);

/// Rates a layout, lower being better. Stones count first, but not so much that a board sprawls to save a
/// few.
std::int64_t layoutCost(std::int64_t stones, const Rect& bounds);

}  // namespace konane
