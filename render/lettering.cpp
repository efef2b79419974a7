// No common font has tiny or miny, so those two are drawn from strokes, and the typesetter gets the rest.
#include "render/lettering.hpp"

#include <algorithm>
#include <utility>

#include "base/unicode.hpp"

namespace konane {
namespace {

constexpr double kTinyWidth = 0.84;
constexpr std::string_view kTiny = "⧾";
constexpr std::string_view kMiny = "⧿";

/// Gives a plus or a minus that has a bar across each end.
SetText tinySign(bool isTiny) {
  SetText sign{kTinyWidth};
  const auto bar = [&](Point offset, Point size) {
    char command = 'M';
    for (const Point corner : Box::around(Point{kTinyWidth / 2, -0.25} + offset, size).corners())
      sign.outline.push_back({std::exchange(command, 'L'), {corner}});
    sign.outline.push_back({'Z', {}});
  };
  bar({0, 0}, {0.62, 0.045});
  if (isTiny) bar({0, 0}, {0.045, 0.62});
  for (const double end : {-0.29, 0.29}) {
    bar({end, 0}, {0.04, 0.2});
    if (isTiny) bar({0, end}, {0.2, 0.04});
  }
  return sign;
}

SetText setLine(const std::string& typed, bool withOutline) {
  const std::string text = printable(typed);
  SetText line;
  const auto append = [&](SetText part) {
    for (OutlineStep& step : part.outline) {
      for (Point& point : step.points) point.x += line.width;
      line.outline.push_back(std::move(step));
    }
    line.width += part.width;
    line.lacksGlyphs = line.lacksGlyphs || part.lacksGlyphs;
  };
  for (std::size_t start = 0, sign = 0; start < text.size(); start = sign + kTiny.size()) {
    sign = std::min({text.find(kTiny, start), text.find(kMiny, start), text.size()});
    append(typeset(text.substr(start, sign - start), withOutline));
    if (sign < text.size()) append(tinySign(std::string_view(text).substr(sign).starts_with(kTiny)));
  }
  return line;
}

}  // namespace

double textWidth(const std::string& text) { return setLine(text, false).width; }

bool hasMissingGlyphs(const std::string& text) { return setLine(text, false).lacksGlyphs; }

std::vector<OutlineStep> outlineOf(const Label& label) {
  SetText line = setLine(label.text.plain, true);
  const Point start = label.centre + label.size * Point{-line.width / 2, kBaselineDrop};
  for (OutlineStep& step : line.outline) {
    for (Point& point : step.points) point = start + label.size * point;
  }
  return std::move(line.outline);
}

}  // namespace konane
