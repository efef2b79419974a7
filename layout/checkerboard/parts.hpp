#pragma once

#include "layout/shape.hpp"

// These are the parts of the program's construction on the checkerboard. Each is drawn in the frame of a
// lane. Stairs, windows and focal points work as in the proof of docs/checkerboard.md. The balance is lo - 2
// when Left's stone arrives somewhere, and hi + 2 when Right's does, and `swing` is their difference, s.
//
// The fork is not the proof's. Say that Left arrives in it, so that Right chooses. She lands between two
// white stones. One is the end of an arm, which the last stone of her lane guarded, so she threatens to win
// s - 2 moves. The other has its own lane, with a band that wins s + 1 moves. When Right runs along that, the
// arm becomes the switch {s | -s - 1}. If she captures him, he plays the switch and wins as much back. If she
// plays it, he turns into the column of his option. To get there from his own lane, he ends that at a further
// focal point, where he threatens to reach lo, and her answer runs into the fork.
namespace konane::checkerboard {

/// The lanes that leave the stop (0, 0), where the pen's mover has arrived beside a partner on (1, 0).
inline constexpr Frame kLaneOverPartner{{0, 0}, kNorth, kEast};
inline constexpr Frame kLaneOfPartner{{1, 0}, kSouth, kWest};
/// In a fork the partner runs the other way, and each column leaves one of his stops.
inline constexpr Frame kLaneOfFork{{1, 0}, kNorth, kEast};
inline constexpr Frame kColumn{{0, 0}, kNorth, kEast};

/// Gives the stone that lands on (0, 0) so many free moves.
void drawStairs(const Pen& pen, int moves);

/// Draws a line of alternate stones, from `first` toward +v, that starts and ends with the mover's.
void drawArm(const Pen& pen, Cell first, int enemyStones);

/// Draws the first stones of a lane, past which the mover has lost `swing` moves. Gives the next stop.
int drawWindow(const Pen& pen, int swing);

/// Draws what the mover arrives in, up to the first stone of the partner's lane.
void drawFork(const Pen& pen, int swing);

/// Draws the lane of a fork up to its last stop, with the band that punishes each stop.
void drawBandedLane(const Pen& pen, int lastStop, int swing);

}  // namespace konane::checkerboard
