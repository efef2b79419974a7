#pragma once

#include "render/scene.hpp"

namespace konane {

enum class PictureFormat : std::uint8_t { Svg, Png, Pdf, Tikz };

struct Length {
  double amount = 0;
  bool inPixels = false;  // else in points

  /// A pixel is 1/96 inch unless a resolution is given.
  [[nodiscard]] double points(std::optional<double> dpi) const {
    return inPixels ? amount * 72 / dpi.value_or(96) : amount;
  }
};

struct Page {
  Ink background{0xffffff};
  std::optional<Length> width;  // with a height too, the picture fits within both
  std::optional<Length> height;
  std::optional<double> dpi;
  bool standalone = false;  // TikZ as a whole document
};

inline constexpr double kPageMargin = 3;

/// The file's bytes, which depend on the scene alone. Anything that the user should know goes to `notices`.
std::string encodeScene(const Scene& scene, PictureFormat format, const Page& page,
                        std::vector<std::string>& notices);

}  // namespace konane
