#pragma once

#include "layout/tap.hpp"

// These draw the stones of each gadget, in the frame of the lane that it stands on.
namespace konane {

/// Draws the paper's P_n, which guards the n + 1 stops from (0, 0) on. Its blockers, on u = -1, belong to the
/// lane.
void drawRubberBand(const Pen& pen, int n);
/// Gives the least number of free moves that P_n opens for a stop (Lemma 6).
int rubberBandStrength(int n);

/// Draws the paper's T_n, in the paper's coordinates.
void drawTaps(const Pen& pen, int n);

/// Draws the stone that stands beside a focal point or a corner on (0, 0).
void drawPartner(const Pen& pen, Gadget gadget);
/// Draws a guard for the first stop of a focal point's own lane, where no band fits. The frame is the focal
/// point's.
void drawFocalGuard(const Pen& pen, int punishment);

/// Ends a lane at an integer, counted in the mover's favour. One capture beside the stop unplugs a tap for
/// the rest.
void drawIntegerEnding(const Pen& pen, int value);

/// What a turning point on (0, 0) needs, in free moves. Where 0 is enough, the part is left out.
struct TurningStrengths {
  int taps = 1;                 // This is the n of T_n.
  int threat = 0;               // This is s, which the mover's stop threatens.
  int counterThreat = 0;        // This is t, which the responder's run threatens.
  int responderPunishment = 0;  // This punishes a stop on the responder's lane.
  int cornerPunishment = 0;  // This punishes one on the lane from the corner, if it exceeds the main lane's.
};

/// Draws all of a turning point but the responder's lane. `punishment` is that of the lane that it stands on.
void drawTurningPoint(const Pen& pen, const TurningStrengths& strengths, int punishment);
/// The taps stand on the two stops past a turning point.
constexpr int stopAfterTurningPoint(const TurningStrengths& strengths) { return strengths.taps > 0 ? 6 : 2; }
/// Punishes the responder's first stops, and returns how many: the stone below each captures upward, then
/// runs along row 1 into a tap. In the turning point's frame.
int drawResponderGuard(const Pen& pen, int punishment, bool mainLaneIsBanded);
/// Draws the end of the responder's lane, without the partner's lane. The pen's mover is the responder.
void drawCorner(const Pen& pen, int counterThreat);

/// These are the lanes that leave a stop (0, 0), in the frame of the lane that leads there.
inline constexpr Frame kOwnLane{{0, 0}, kNorth, kEast};
inline constexpr Frame kPartnerLane{{1, 0}, kNorth, kWest};
inline constexpr Frame kResponderLane{{1, 0}, kSouth, kWest};

}  // namespace konane
