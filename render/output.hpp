#pragma once

#include "base/budget.hpp"
#include "konane/format.hpp"
#include "render/scene.hpp"

namespace konane {

struct Length {
  double amount = 0;
  bool inPixels = false;  // Otherwise the amount is in points.

  /// A pixel is 1/96 inch unless a resolution is given.
  [[nodiscard]] double points(std::optional<double> dpi) const {
    return inPixels ? amount * 72 / dpi.value_or(96) : amount;
  }
};

struct Page {
  Ink background{0xffffff};
  std::optional<Length> width;  // With a height too, the picture fits within both.
  std::optional<Length> height;
  std::optional<double> dpi;
  bool standalone = false;  // TikZ is written as a whole document.
};

inline constexpr double kPageMargin = 2;

/// Gives the file's bytes, which depend on the picture alone. Anything that the user should know goes to
/// `notices`.
std::string encodePicture(const Picture& picture, Format format, const Page& page, Budget& budget,
                          std::vector<std::string>& notices);

}  // namespace konane
