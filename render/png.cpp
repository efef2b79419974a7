#include "render/png.hpp"

#include <boost/crc.hpp>
#include <cmath>

namespace konane {
namespace {

std::string bigEndian(std::uint32_t number) {
  std::string bytes;
  for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(number >> shift & 0xFF);
  return bytes;
}

}  // namespace

PixelSize pixelSizeOf(const Canvas& canvas) {
  const auto pixels = [&](double length) {
    return std::max(1, static_cast<int>(std::lround(canvas.scale * length)));
  };
  return {pixels(canvas.area.width()), pixels(canvas.area.height())};
}

std::string resolutionChunk(double dpi) {
  const std::string perMetre = bigEndian(static_cast<std::uint32_t>(std::min(std::round(dpi / 0.0254), 2e9)));
  const std::string chunk = "pHYs" + perMetre + perMetre + '\1';
  boost::crc_32_type checksum;
  checksum.process_bytes(chunk.data(), chunk.size());
  return bigEndian(chunk.size() - 4) + chunk + bigEndian(checksum.checksum());
}

}  // namespace konane
