#pragma once

#include "render/back_ends.hpp"

namespace konane {

struct PixelSize {
  int width = 0;
  int height = 0;
};

PixelSize pixelSizeOf(const Canvas& canvas);

/// Makes the chunk in which a PNG gives its pixels for each metre. Neither Cairo nor a browser writes one.
std::string resolutionChunk(double dpi);

}  // namespace konane
