#pragma once

#include "render/theme.hpp"

namespace konane {

/// These centre a line of text above or below the picture. Empty text changes nothing.
Scene withTitle(Scene picture, const Text& title, const Theme& theme);
Scene withCaption(Scene picture, const Text& caption, const Theme& theme);

/// Sets pictures in rows of `columns`, each row standing on one line, with the captions below it.
Scene arrangePanels(const std::vector<Scene>& pictures, const std::vector<Text>& captions, int columns,
                    const Theme& theme);

/// Puts "(a) ", "(b) ", … and after those "(aa) " before the text.
Text lettered(int index, const Text& text);

}  // namespace konane
