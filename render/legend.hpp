#pragma once

#include <set>

#include "render/overlay.hpp"

namespace konane {

struct Tint {
  Gadget gadget;
  Ink Theme::*ink;
  const char* name;
};
inline constexpr std::array<Tint, 3> kTints{{{Gadget::RubberBand, &Theme::rubberBand, "rubber band"},
                                             {Gadget::Taps, &Theme::taps, "taps"},
                                             {Gadget::TurningPoint, &Theme::turningPoint, "turning point"}}};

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
  bool hasRoutes_ = false;
};

}  // namespace konane
