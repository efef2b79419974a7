#include "render/legend.hpp"

#include <utility>

namespace konane {
namespace {

constexpr double kGap = 9;

/// Gives the entries in lines of at most this width.
std::vector<Scene> linesOf(const Legend& legend, double width, const Theme& theme) {
  std::vector<Scene> lines;
  double next = HUGE_VAL;
  for (const Sign sign : legend) {
    Label label{{nameOf(sign), {}}, {}, kSmallSize + 0.5, theme.text};
    const double wide = kSignSize.x + 3 + label.box().width();
    if (next + wide > width) {
      lines.emplace_back();
      next = 0;
    }
    addSign(lines.back(), sign, {next + kSignSize.x / 2, 0}, theme);
    label.centre.x = next + wide - label.box().width() / 2;
    lines.back().add(label);
    next += wide + kGap;
  }
  return lines;
}

}  // namespace

Scene withLegend(Scene picture, const Legend& legend, double width, const Theme& theme) {
  if (legend.empty()) return picture;
  const std::size_t count = linesOf(legend, width, theme).size();
  // The lines are evened out, so that the last does not hold one entry alone.
  constexpr double kStep = 12;
  while (width > kStep && count > 1 && linesOf(legend, width - kStep, theme).size() == count) width -= kStep;
  double gap = 7;
  for (const Scene& line : linesOf(legend, width, theme)) picture.placeBelow(line, std::exchange(gap, 2.5));
  return picture;
}

}  // namespace konane
