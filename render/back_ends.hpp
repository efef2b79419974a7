#pragma once

#include "render/output.hpp"

namespace konane {

/// The part of a scene to draw, and the size of its points in the output's units.
struct Canvas {
  Box area;
  double scale = 1;
  Ink background{};
};

/// A dash, and the gap after it, are so many times as long as the line is wide.
inline constexpr double kDash = 3.5;
inline constexpr double kDashGap = 1.75;

std::string drawPdf(const Picture& picture, const Canvas& canvas, Budget& budget);
/// The file records that it has `dpi` pixels an inch.
std::string drawPng(const Picture& picture, const Canvas& canvas, double dpi, Budget& budget);
std::string writeSvg(const Picture& picture, const Canvas& canvas, Budget& budget);
std::string writeTikz(const Scene& scene, const Canvas& canvas, bool standalone, Budget& budget,
                      std::vector<std::string>& notices);

}  // namespace konane
