#pragma once

#include <set>

#include "render/overlay.hpp"

namespace konane {

struct Tint {
  Gadget gadget;
  Ink Theme::*ink;
  const char* name;
};
/// No board has parts of both constructions, so they share the three inks.
inline constexpr std::array<Tint, 6> kTints{{{Gadget::RubberBand, &Theme::lightTint, "rubber band"},
                                             {Gadget::Taps, &Theme::middleTint, "taps"},
                                             {Gadget::TurningPoint, &Theme::darkTint, "turning point"},
                                             {Gadget::Crossway, &Theme::lightTint, "lane"},
                                             {Gadget::Switch, &Theme::middleTint, "switch"},
                                             {Gadget::Window, &Theme::darkTint, "window"}}};

/// Gives the corners of the sign for an intended stop.
std::vector<Point> diamond(Point centre, double radius);

/// The one key to the tints and signs of all the boards of a figure.
class Legend {
 public:
  void include(const Overlay& overlay);
  /// Puts the key under the picture, if there is anything to explain.
  [[nodiscard]] Scene below(Scene picture, const Theme& theme) const;

 private:
  std::set<Gadget> gadgets_;
  bool hasStops_ = false;
};

}  // namespace konane
