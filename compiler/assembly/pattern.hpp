#pragma once

#include <vector>

#include "layout/board/board.hpp"

namespace konane {

struct PlacedStone {
  Cell cell;
  Content colour = Content::Empty;

  bool operator==(const PlacedStone&) const = default;
};

/// Stones around the centre (0, 0). Each first move of a pattern moves or captures the stone on its centre.
using Pattern = std::vector<PlacedStone>;

/// A piece is a pattern that is placed on a lane's stop. Left's stone completes it by arriving on its centre
/// from the south.
using Pieces = std::vector<Pattern>;

/// What lies around a pattern. In all but the first, it is a piece.
enum class Environment : std::uint8_t {
  Alone,
  LaneEnd,
  EndWithGuard,  // There is room for a guard at the stop before.
  MidLane,       // The lane goes on to the north.
  Ending,        // There is room for a rubber band, as in the atlas.
};

/// Lists the cores of an environment: the stones from which lanes can start, each with its centre first.
std::vector<Pattern> coresFor(Environment environment);

/// From this core of a piece, Left can run straight on. That gives her a second lane, whose stops are also
/// stops of the lane that leads here.
Pattern coreThatRunsOn();
bool runsOn(const Pattern& piece);

/// Gives a piece in which the lane's last stone plugs a tap of so many moves.
Pattern pluggedTap(int moves);

/// Gives two guards that run into one lattice of stones, where they have about so many free moves.
Pattern doubleGuard(int moves);

}  // namespace konane
