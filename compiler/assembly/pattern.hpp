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

/// Patterns that hang on a lane's stop. Left's stone completes each by arriving on its centre from the south.
using Pieces = std::vector<Pattern>;

/// What lies around a pattern. In all but the first, it is a piece.
enum class Environment : std::uint8_t {
  Alone,
  LaneEnd,
  RoomyEnd,  // There is room for a guard at the stop before.
  Station,   // The lane goes on to the north.
  Ending,    // There is room for a rubber band, as in the atlas.
};

}  // namespace konane
