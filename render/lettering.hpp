#pragma once

#include <string>

#include "render/scene.hpp"

// All that pictures ask of fonts. Text is drawn as outlines, so that a picture needs no font where it is
// shown.
namespace konane {

/// The baseline lies this many ems below the middle of a line, which centres digits and capitals.
inline constexpr double kBaselineDrop = 0.3;

/// One step of an outline, with SVG's letter for it: M moves, L draws a line, C draws a curve and Z closes.
struct OutlineStep {
  char command;
  std::vector<Point> points;
};

/// A line of text, measured in ems from the start of its baseline.
struct SetText {
  double width = 0;
  bool lacksGlyphs = false;  // No font has one of its characters.
  std::vector<OutlineStep> outline{};
};

/// Measures the text in ems.
double textWidth(const std::string& text);
std::vector<OutlineStep> outlineOf(const Label& label);
bool hasMissingGlyphs(const std::string& text);

/// A typesetter provides these two: Pango in `cairo/`, or HarfBuzz alone in `plain/`. It sets the text in
/// Latin Modern, which is TeX's type, and takes what that lacks from other fonts.
SetText typeset(const std::string& text, bool withOutline);
void useFontsIn(const std::string& folder);

}  // namespace konane
