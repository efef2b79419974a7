// A browser can turn an SVG into a PNG. So the site's program gives it a line of JSON, with the size in
// pixels and the chunk that records the resolution, and then the SVG. `render/web/raster.js` does the rest.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "render/png.hpp"

namespace konane {

std::string drawPng(const Picture& picture, const Canvas& canvas, double dpi, Budget& budget) {
  const auto [width, height] = pixelSizeOf(canvas);
  std::vector<int> chunk;
  for (const char byte : resolutionChunk(dpi)) chunk.push_back(static_cast<unsigned char>(byte));
  return fmt::format("{{\"width\":{},\"height\":{},\"resolution\":{}}}\n{}", width, height, chunk,
                     writeSvg(picture, canvas, budget));
}

}  // namespace konane
