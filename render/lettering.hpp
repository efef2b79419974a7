#pragma once

#include <string>

#include "render/scene.hpp"

using cairo_t = struct _cairo;  // NOLINT(bugprone-reserved-identifier): Cairo's own name for its context

namespace konane {

/// Measures the text in ems.
double textWidth(const std::string& text);

/// Fills the label's outlines with the current source.
void drawLabel(cairo_t* canvas, const Label& label);

/// Says whether the text has a character that no installed font has.
bool hasMissingGlyphs(const std::string& text);

}  // namespace konane
