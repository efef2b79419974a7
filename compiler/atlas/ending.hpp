#pragma once

#include <span>

#include "compiler/atlas/atlas.hpp"

namespace konane {

/// A cell that holds a stone at some time, and what it holds at first.
struct ReachedCell {
  Cell cell;
  Content content = Content::Empty;
  bool mayHoldBlack = false;
};

/// Plays out the whole game tree of a board. Gives nothing if that is large.
std::optional<std::vector<ReachedCell>> reachedCells(const Board& board, Budget& budget);

/// Says whether the cell is on or beside a lane and its band, which lie south of the stop (0, 0). A cell that
/// is empty until the lane has been run need only keep clear of the band's stones.
bool isInTheWayOfLane(Cell cell, bool holdsStone);

/// Says whether play stays clear of the lane and its band, if `toLane` takes the cells to the stop's frame.
bool leavesRoomForBand(std::span<const ReachedCell> reach, const Frame& toLane);

/// Turns an edge-free position so that its black stone on `arrival` can come from the south, if that can be
/// done. The position must have no move without that stone.
std::optional<AtlasEntry> turnedIntoEnding(std::span<const ReachedCell> reach, Cell arrival);

/// Does the same for an edge-free board, with any black stone that will serve.
std::optional<AtlasEntry> asEnding(const Board& board, Budget& budget);

}  // namespace konane
