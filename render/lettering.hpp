#pragma once

#include <string>

#include "render/scene.hpp"

using cairo_t = struct _cairo;  // NOLINT(bugprone-reserved-identifier): Cairo's own name for its context

namespace konane {

/// The baseline lies this many ems below the middle of a line, which centres digits and capitals.
inline constexpr double kBaselineDrop = 0.3;

/// Measures the text in ems.
double textWidth(const std::string& text);

/// Adds the label's outlines to the current path.
void traceLabel(cairo_t* canvas, const Label& label);

/// One step of an outline, with SVG's letter for it: M moves, L draws a line, C draws a curve and Z closes.
struct OutlineStep {
  char command;
  std::vector<Point> points;
};
std::vector<OutlineStep> outlineOf(const Label& label);

/// Says whether the text has a character that no installed font has.
bool hasMissingGlyphs(const std::string& text);

}  // namespace konane
