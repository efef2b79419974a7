#pragma once

#include <string>

#include "render/scene.hpp"

using cairo_t = struct _cairo;  // NOLINT(bugprone-reserved-identifier): Cairo's own name for its context

namespace konane {

/// In ems.
double textWidth(const std::string& text);

/// Fills the label's outlines with the current source.
void drawLabel(cairo_t* canvas, const Label& label);

/// The characters of `text` that no font of ours has.
std::u32string missingGlyphs(const std::string& text);

}  // namespace konane
