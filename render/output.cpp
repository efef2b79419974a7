#include "render/output.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "konane/error.hpp"
#include "render/back_ends.hpp"
#include "render/latex_text.hpp"
#include "render/lettering.hpp"

namespace konane {
namespace {

// This is sharp enough for print, and a cell of fewer pixels would not show a stone's colour.
constexpr double kDefaultDpi = 200;
constexpr double kLeastPixelsPerCell = 6;
constexpr double kLongestInTex = 16'383;      // These are TeX's points.
constexpr double kMaxPixelsPerSide = 32'767;  // This limit is Cairo's.
// A pixel takes four bytes. A size that the user fixed may take more memory than one that we chose.
constexpr double kMaxPixels = 64e6;
constexpr double kMaxFixedPixels = 400e6;

/// Gives the points of output for each point of the scene.
double scaleFor(const Box& area, const Page& page) {
  if (!page.width && !page.height) return 1;
  return std::min(page.width ? page.width->points(page.dpi) / area.width() : HUGE_VAL,
                  page.height ? page.height->points(page.dpi) / area.height() : HUGE_VAL);
}

/// Gives the pixels for each point of the scene.
double pixelScale(const Scene& scene, const Box& area, Page page, std::vector<std::string>& notices) {
  const bool fixed = page.width || page.height || page.dpi;
  page.dpi = page.dpi.value_or(kDefaultDpi);
  double scale = scaleFor(area, page) * *page.dpi / 72;
  if (!fixed) scale = std::max(scale, kLeastPixelsPerCell / scene.finestDetail());
  const double largest =
      std::min((kMaxPixelsPerSide - 1) / std::max(area.width(), area.height()),
               std::sqrt((fixed ? kMaxFixedPixels : kMaxPixels) / (area.width() * area.height())));
  if (scale <= largest) return scale;
  const std::string wanted = fmt::format("a PNG of {:.0f} x {:.0f} pixels is too large", scale * area.width(),
                                         scale * area.height());
  if (fixed)
    throw Error(LimitKind::Picture, wanted +
                                        " (at most 32,767 a side and 400 million in all); lower the size or "
                                        "the dpi, or write SVG");
  notices.push_back(fmt::format("{}; it is scaled to {:.0f} x {:.0f}", wanted, largest * area.width(),
                                largest * area.height()));
  return largest;
}

}  // namespace

std::string encodePicture(const Picture& picture, Format format, const Page& page, Budget& budget,
                          std::vector<std::string>& notices) {
  const Scene& scene = picture.scene;
  const Box area = scene.bounds().grown(kPageMargin);
  const Canvas canvas{area, scaleFor(area, page), page.background};
  for (const Primitive& item : scene.items()) {
    const auto* label = std::get_if<Label>(&item);
    if (label != nullptr && !(format == Format::Tikz && latexOf(label->text)) &&
        hasMissingGlyphs(label->text.plain))
      notices.push_back("no installed font has an outline for every character of '" + label->text.plain +
                        "', so a box or a gap is drawn");
  }
  if (format == Format::Tikz) return writeTikz(scene, canvas, page.standalone, budget, notices);
  if (format == Format::Svg) return writeSvg(picture, canvas, budget);
  if (format == Format::Pdf) {
    const double side = canvas.scale * std::max(area.width(), area.height());
    if (side > kLongestInTex * kTexPoint)
      notices.push_back(fmt::format(
          "this PDF is {:.0f} cm across, and TeX cannot include more than 575 cm; set 'width' or 'height'",
          side * 2.54 / 72));
    return drawPdf(picture, canvas, budget);
  }
  const double pixels = pixelScale(scene, area, page, notices);
  return drawPng(picture, {area, pixels, page.background}, 72 * pixels / canvas.scale, budget);
}

}  // namespace konane
