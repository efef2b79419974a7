#include "render/legend.hpp"

namespace konane {

std::vector<Point> diamond(Point centre, double radius) {
  return {centre + Point{radius, 0}, centre + Point{0, radius}, centre - Point{radius, 0},
          centre - Point{0, radius}};
}

void Legend::include(const Overlay& overlay) {
  for (const Spot& stone : overlay.gadgetStones) gadgets_.insert(stone.gadget);

  hasStops_ = hasStops_ || !overlay.stops.empty();
}

Scene Legend::below(Scene picture, const Theme& theme) const {
  const double width = std::max(picture.bounds().width(), 150.0);
  Scene legend;
  Point next;
  const auto entry = [&](const char* words, const auto& drawSign) {
    Label label{{words, {}}, {}, kSmallSize + 1, theme.text};
    const double wide = 17 + label.box().width();
    if (next.x > 0 && next.x + wide > width) next = {0, next.y + 11};
    drawSign(next + Point{7, 0});
    label.centre = next + Point{17 + label.box().width() / 2, 0};
    legend.add(label);
    next.x += wide + 7;
  };
  for (const Tint& tint : kTints) {
    if (!gadgets_.contains(tint.gadget)) continue;
    entry(tint.name, [&](Point at) { legend.addBox(Box::around(at, {11, 7}), {theme.*tint.ink}); });
  }
  if (hasStops_) {
    entry("Left", [&](Point at) {
      legend.addLine(at - Point{7, 0}, at + Point{7, 0}, {{}, theme.left, 1.1});
    });
    entry("Right", [&](Point at) {
      legend.addLine(at - Point{7, 0}, at + Point{7, 0}, {{}, theme.right, 1.1, true});
    });
    entry("focal point", [&](Point at) { legend.add(Discs{{at}, 3.2, {{}, theme.accent, 0.8}}); });
    entry("intended stop", [&](Point at) { legend.add(Paths{{diamond(at, 3)}, true, {theme.accent}}); });
  }
  if (legend.items().empty()) return picture;
  const Box above = picture.bounds();
  picture.place(legend, {above.centre().x - legend.bounds().width() / 2, above.high.y + 6});
  return picture;
}

}  // namespace konane
