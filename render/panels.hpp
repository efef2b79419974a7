#pragma once

#include "render/theme.hpp"

namespace konane {

/// A picture with a line of text centred above or below it. Empty text changes nothing.
Scene withTitle(Scene picture, const Text& title, const Theme& theme);
Scene withCaption(Scene picture, const Text& caption, const Theme& theme);

/// Pictures in rows of `columns`, standing on a common line with their captions below it.
Scene arrangePanels(const std::vector<Scene>& pictures, const std::vector<Text>& captions, int columns,
                    const Theme& theme);

/// "(a) ", "(b) ", …, then "(aa) ", before the text.
Text lettered(int index, const Text& text);

}  // namespace konane
