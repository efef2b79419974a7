// Each gadget is drawn as it stands in the manual's figures: M is a stone of the player whose lane it is, O
// is one of the opponent's, and + is a cell on which a stone may land. docs/construction.md says what each is
// for, and tests/layout/lemmas_test.cpp checks the values of the rubber bands and the taps.
#include "layout/carvalho_santos/gadgets.hpp"

namespace konane {
namespace {

/// Draws a tap with its plug, and marks the cell where the stone that captures the plug lands.
void drawPluggedTap(const Pen& pen, Cell plug, Cell approach, Cell direction, int moves) {
  pen.opponent(plug);
  pen.landing(plug + approach);
  drawTap(pen, plug, direction, moves);
}

}  // namespace

void drawRubberBand(const Pen& pen, int n) {
  const Pen band = pen.as(Gadget::RubberBand);
  band.picture({1, -1}, {"O",  //
                         "O"});
  for (int row = 0; row < n; ++row) {
    band.picture({1, 2 * row + 1}, {"O...",  //
                                    "MMOO"});
  }
  band.opponent({1, 2 * n + 1});
}

int rubberBandStrength(int n) { return n == 2 ? 1 : n + n % 2; }

void drawTaps(const Pen& pen, int n) {
  const Pen taps = pen.as(Gadget::Taps);
  taps.picture({0, 2}, {"..O",  //
                        "..O",  //
                        "OO.",  //
                        "..O",  //
                        ".O."});
  for (int pair = 1; pair <= n; ++pair) {
    taps.picture({2 * pair, 2}, {"MO",  //
                                 "..",  //
                                 "OM"});
  }
  taps.picture({2 * n + 2, 0}, {"O", "O", "M", "M", "O", "O"});
}

void drawPartner(const Pen& pen, Gadget gadget) { pen.as(gadget).picture({0, 0}, {"+O"}); }

void drawFocalGuard(const Pen& pen, int punishment) {
  const Pen guard = pen.as(Gadget::Guard);
  guard.picture({2, -1}, {"+", "M", "+", "M", "+", "+", "O"});
  drawPluggedTap(guard.swapped(), {2, 6}, kNorth, kEast, punishment);
}

void drawIntegerEnding(const Pen& pen, int value) {
  const Pen ending = pen.as(Gadget::Ending);
  ending.landing({0, 0});
  if (value > 0) ending.picture({-2, 0}, {"+O+OO"});
  if (value > 1) drawTap(ending, {-1, 0}, kNorth, value - 1);
  if (value < 0) ending.picture({-1, 0}, {"++OO"});
  if (value < -1) drawPluggedTap(ending.swapped(), {-2, 0}, kWest, kNorth, -value - 1);
}

void drawTurningPoint(const Pen& pen, const TurningStrengths& strengths, int punishment) {
  const Pen turn = pen.as(Gadget::TurningPoint);
  const bool hasTaps = strengths.taps > 0;
  turn.picture({0, 0}, {"+O+"});
  if (hasTaps) drawTaps(pen.within({{-1, -1}}), strengths.taps);

  const int lastTapsColumn = 2 * strengths.taps + 1;
  if (strengths.taps == 1) turn.landing({4, 0});
  if (strengths.threat > 0) {
    // The tap must clear the taps, and the next rubber band if it reaches that far.
    const bool reachesBand = hasTaps ? strengths.threat > 2 : punishment > 0;
    const int plug = std::max(lastTapsColumn + 2, reachesBand ? 7 : 0);
    for (int u = 3; u < plug; u += 2) {
      if (u != lastTapsColumn) turn.opponent({u, 0});
      turn.landing({u + 1, 0});
    }
    drawPluggedTap(turn, {plug, 0}, kEast, kNorth, strengths.threat);
  }
  if (!hasTaps) return;

  // The taps' stone on (1, 4) captures a mover who stops on (0, 4), and runs on into this guard.
  const Pen guard = pen.as(Gadget::Guard);
  guard.picture({-1, 2}, {"++",  //
                          "..",  //
                          ".+"});
  if (punishment > 0) {
    guard.picture({-3, 4}, {"+M"});
    drawPluggedTap(guard.swapped(), {-4, 4}, kWest, kNorth, punishment);
  }
}

int drawResponderGuard(const Pen& pen, int punishment, bool mainLaneIsBanded) {
  const Pen guard = pen.as(Gadget::Guard);
  // The tap must clear the one that guards the stop (0, 4).
  const int stops = mainLaneIsBanded ? 4 : 2;
  guard.opponent({1, -1});
  for (int stop = 1; stop <= stops; ++stop) {
    guard.picture({-2 * stop, -1}, {"O.",  //
                                    "O+",  //
                                    "..",  //
                                    "MM"});
  }
  guard.landing({-2 * stops - 1, 1});
  drawTap(guard, {-2 * stops, 1}, kNorth, punishment);
  return stops;
}

void drawCorner(const Pen& pen, int counterThreat) {
  drawPartner(pen, Gadget::TurningPoint);
  const Pen turn = pen.as(Gadget::TurningPoint);
  turn.landing({2, 0});
  if (counterThreat > 0) drawPluggedTap(turn, {3, 0}, kEast, kNorth, counterThreat);
}

}  // namespace konane
