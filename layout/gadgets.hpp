#pragma once

#include "layout/shape.hpp"

// The stones of each gadget, in the frame of the lane that it stands on. docs/construction.md has the
// figures.
namespace konane {

/// A row that gives the pen's mover `moves` free moves once the cell `plug` is empty. The plug is not drawn.
void drawTap(const Pen& pen, Cell plug, Cell direction, int moves);

/// The paper's P_n, guarding the n + 1 stops from (0, 0) on. Its blockers, on u = -1, belong to the lane.
void drawRubberBand(const Pen& pen, int n);
/// The least number of free moves that P_n gives for a stop (Lemma 6).
int rubberBandStrength(int n);

/// The paper's T_n, in the paper's coordinates.
void drawTaps(const Pen& pen, int n);

/// The partner at a focal point or a corner on (0, 0).
void drawPartner(const Pen& pen, Gadget gadget);
/// Punishes the first stop of a focal point's own lane, where no band fits. In the focal point's frame.
void drawFocalGuard(const Pen& pen, int punishment);

/// The end of a lane at an integer, counted in the mover's favour: one capture beside the stop, which
/// unplugs a tap for the rest.
void drawIntegerEnding(const Pen& pen, int value);

/// What a turning point on (0, 0) needs, in free moves. Where 0 is enough, the part is left out.
struct TurningStrengths {
  int taps = 1;                 // n of T_n
  int threat = 0;               // s
  int counterThreat = 0;        // t
  int responderPunishment = 0;  // for a stop on the responder's lane
  int cornerPunishment = 0;     // on the lane from the corner, where more than the main lane's is wanted
};

/// All of a turning point but the responder's lane. `punishment` is that of the lane that it stands on.
void drawTurningPoint(const Pen& pen, const TurningStrengths& strengths, int punishment);
/// The taps stand on the two stops past a turning point.
constexpr int stopAfterTurningPoint(const TurningStrengths& strengths) { return strengths.taps > 0 ? 6 : 2; }
/// Punishes the responder's first stops, and returns how many: the stone below each captures upward, then
/// runs along row 1 into a tap. In the turning point's frame.
int drawResponderGuard(const Pen& pen, int punishment, bool mainLaneIsBanded);
/// The end of the responder's lane, without the partner's lane. The pen's mover is the responder.
void drawCorner(const Pen& pen, int counterThreat);

/// The lanes that leave a stop (0, 0), in the frame of the lane that leads there.
inline constexpr Frame kOwnLane{{0, 0}, kNorth, kEast};
inline constexpr Frame kPartnerLane{{1, 0}, kNorth, kWest};
inline constexpr Frame kResponderLane{{1, 0}, kSouth, kWest};

}  // namespace konane
