// The scene is written as SVG directly. Cairo's own SVG spends about 220 bytes on each circle, and cannot be
// stopped at a deadline. Words become outlines, so nothing that a user typed ever stands in the file.
#include <fmt/core.h>

#include "render/back_ends.hpp"
#include "render/lettering.hpp"

namespace konane {
namespace {

/// Three decimals of a point are finer than any printer, and trailing zeros are left out.
std::string number(double value) {
  std::string text = fmt::format("{:.3f}", value);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

std::string colour(Ink ink) { return fmt::format("#{:06x}", static_cast<std::uint32_t>(ink)); }

std::string attributesOf(const Paint& paint) {
  std::string text = fmt::format(R"(fill="{}")", paint.fill ? colour(*paint.fill) : "none");
  if (paint.stroke)
    text += fmt::format(R"( stroke="{}" stroke-width="{}")", colour(*paint.stroke), number(paint.width));
  if (paint.dashed)
    text += fmt::format(R"( stroke-dasharray="{} {}")", number(4 * paint.width), number(2 * paint.width));
  return text;
}

class SvgWriter {
 public:
  SvgWriter(const Canvas& canvas, Budget& budget) : canvas_(canvas), budget_(budget) {}

  void operator()(const Paths& paths) {
    text_ += fmt::format("<path {} d=\"", attributesOf(paths.paint));
    for (const auto& line : paths.lines) {
      budget_.tick(line.size());
      for (const Point& point : line) text_ += (&point == line.data() ? "M" : "L") + at(point);
      text_ += paths.closed ? "Z\n" : "\n";
    }
    text_ += "\"/>\n";
  }

  void operator()(const Discs& discs) {
    text_ += fmt::format("<g {}>\n", attributesOf(discs.paint));
    const std::string radius = number(discs.radius);
    for (const Point centre : discs.centres) {
      budget_.tick();
      const Point place = centre - canvas_.area.low;
      text_ +=
          fmt::format("<circle cx=\"{}\" cy=\"{}\" r=\"{}\"/>\n", number(place.x), number(place.y), radius);
    }
    text_ += "</g>\n";
  }

  void operator()(const Label& label) {
    budget_.check();
    text_ += fmt::format(R"(<path fill="{}" d=")", colour(label.ink));
    for (const OutlineStep& step : outlineOf(label)) {
      text_ += step.command;
      for (const Point& point : step.points) text_ += (&point == step.points.data() ? "" : " ") + at(point);
    }
    text_ += "\"/>\n";
  }

  std::string picture(const Scene& scene) {
    const Box& area = canvas_.area;
    text_ = fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{0}pt" height="{1}pt" viewBox="0 0 {2} {3}">
<rect width="{2}" height="{3}" fill="{4}"/>
)",
                        number(area.width() * canvas_.scale), number(area.height() * canvas_.scale),
                        number(area.width()), number(area.height()), colour(canvas_.background));
    for (const Primitive& item : scene.items()) std::visit(*this, item);
    return std::move(text_) + "</svg>\n";
  }

 private:
  [[nodiscard]] std::string at(Point point) const {
    return number(point.x - canvas_.area.low.x) + " " + number(point.y - canvas_.area.low.y);
  }

  const Canvas& canvas_;
  Budget& budget_;
  std::string text_;
};

}  // namespace

std::string writeSvg(const Scene& scene, const Canvas& canvas, Budget& budget) {
  return SvgWriter(canvas, budget).picture(scene);
}

}  // namespace konane
