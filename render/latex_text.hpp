#pragma once

#include "render/scene.hpp"

namespace konane {

/// Gives LaTeX that prints the text as it was typed, whichever font encoding the document has. It gives
/// nothing if pdflatex lacks one of the characters.
std::optional<std::string> escapeLatex(const std::string& text);

/// Gives what TikZ is to set for the text, if it can be set.
std::optional<std::string> latexOf(const Text& text);

/// Joins two texts, of which either may have LaTeX.
Text operator+(const Text& first, const Text& second);

}  // namespace konane
