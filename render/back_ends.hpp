#pragma once

#include "render/output.hpp"

namespace konane {

/// The part of a scene to draw, and the size of its points in the output's units.
struct Canvas {
  Box area;
  double scale = 1;
  Ink background{};
};

/// Draws a PNG or a PDF.
std::string drawWithCairo(const Scene& scene, Format format, const Canvas& canvas, Budget& budget);
std::string writeSvg(const Scene& scene, const Canvas& canvas, Budget& budget);
std::string writeTikz(const Scene& scene, const Canvas& canvas, bool standalone, Budget& budget);

/// Gives LaTeX that prints the text as it was typed.
std::string escapeLatex(const std::string& text);

}  // namespace konane
