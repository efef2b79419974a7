#pragma once

#include "layout/construction.hpp"
#include "render/theme.hpp"

// A sign is drawn by the same code in a picture and in its legend.
namespace konane {

/// These are in the order of a legend. Those that are "planned" are the symbols of a schematic.
enum class Sign : std::uint8_t {
  RubberBand,
  Taps,
  TurningPoint,
  Guard,
  Switch,
  Window,
  FreeMoves,
  Band,
  Arm,
  Stairs,
  LeftsRoute,
  RightsRoute,
  FocalPoint,
  Fork,
  IntendedStop,
  PunishedStop,
  BlacksMove,
  WhitesMove,
  Captured,
  Threat,
  PlannedBand,
  PlannedTaps,
  PlannedTurn,
  PlannedThreat,
  PlannedSwitch,
  PlannedWindow,
  PlannedForkBand,
  PlannedStairs
};

struct GadgetTint {
  Gadget gadget;
  Sign sign;
  Sign signOnCheckerboard;
  std::size_t tint;
};
/// No board has parts of two constructions, so they share the tints of a theme.
inline constexpr std::array<GadgetTint, 7> kGadgetTints{
    {{Gadget::RubberBand, Sign::RubberBand, Sign::Band, 0},
     {Gadget::Taps, Sign::Taps, Sign::Taps, 1},
     {Gadget::TurningPoint, Sign::TurningPoint, Sign::TurningPoint, 2},
     {Gadget::Guard, Sign::Guard, Sign::Guard, 3},
     {Gadget::Switch, Sign::Switch, Sign::Arm, 1},
     {Gadget::Window, Sign::Window, Sign::Window, 2},
     {Gadget::Ending, Sign::FreeMoves, Sign::Stairs, 4}}};

const char* nameOf(Sign sign);

/// Draws the sign as a legend shows it, within `kSignSize`.
void addSign(Scene& scene, Sign sign, Point centre, const Theme& theme);
inline constexpr Point kSignSize{14, 8};

Line diamond(Point centre, double radius);
/// Gives the triangle that marks a fork.
Line triangle(Point centre, double radius);
/// Gives the two strokes of the cross on a captured stone.
std::vector<Line> cross(Point centre, double radius);

/// Draws the spring that stands for a rubber band, along a lane.
void addSpring(Scene& scene, Point from, Point to, const Theme& theme);
/// Draws the bar that stands for a window, along a lane.
void addWindow(Scene& scene, Point from, Point to, const Theme& theme);

}  // namespace konane
