#pragma once

#include "render/theme.hpp"

namespace konane {

/// The lines of a title or a caption.
using Lines = std::vector<Text>;

/// These centre lines above or below the picture. One that is wider than both the picture and `width` is
/// broken between words, or set smaller if it is LaTeX.
Scene withTitle(Scene picture, const Text& title, double width, const Theme& theme);
Scene withCaption(Scene picture, const Lines& caption, double width, const Theme& theme);

inline constexpr double kPanelGap = 14;

/// Sets pictures in rows of `columns`, with the captions below them. The boards of a row stand on one line.
/// The captions share `width`.
Scene arrangePanels(const std::vector<Scene>& pictures, const std::vector<Lines>& captions, int columns,
                    double width, const Theme& theme);

/// Puts "(a) ", "(b) ", … and after those "(aa) " before the caption.
Lines lettered(std::size_t index, Lines caption);

}  // namespace konane
