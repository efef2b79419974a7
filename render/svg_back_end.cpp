// The scene is written as SVG directly. Cairo's own SVG spends about 220 bytes on each circle, and cannot be
// stopped at a deadline. Words become outlines, so a picture needs no font where it is shown.
#include <fmt/format.h>

#include <pugixml.hpp>
#include <sstream>

#include "base/unicode.hpp"
#include "render/back_ends.hpp"
#include "render/lettering.hpp"

namespace konane {
namespace {

/// Three decimals of a point are finer than any printer, and trailing zeros are left out.
std::string number(double value, int decimals = 3) {
  std::string text = fmt::format("{:.{}f}", value, decimals);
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
    text += fmt::format(R"( stroke-dasharray="{} {}")", number(kDash * paint.width),
                        number(kDashGap * paint.width));
  return text;
}

std::string element(const char* name, const std::string& words) {
  pugi::xml_document document;
  document.append_child(name).text() = xmlText(words).c_str();
  std::ostringstream text;
  document.print(text);
  return text.str();
}

/// Gives the outlines in whole units, each step measured from the last, which takes a third of the bytes.
std::string stepsOf(const std::vector<OutlineStep>& outline) {
  std::string text;
  Point pen;
  Point start;
  for (const auto& [command, points] : outline) {
    text += static_cast<char>(std::tolower(command));
    Point end = start;
    for (const Point point : points) {
      end = {std::round(point.x), std::round(point.y)};
      for (const double offset : {end.x - pen.x, end.y - pen.y})
        text +=
            fmt::format("{}{}", offset < 0 || std::isalpha(text.back()) != 0 ? "" : " ", std::lround(offset));
    }
    pen = end;
    if (command == 'M') start = end;
  }
  return text;
}

class SvgWriter {
 public:
  SvgWriter(const Canvas& canvas, Budget& budget) : canvas_(canvas), budget_(budget) {}

  void operator()(const Paths& paths) {
    text_ += fmt::format("<path {} d=\"", attributesOf(paths.paint));
    for (const auto& line : paths.lines) {
      budget_.tick(line.size());
      text_ += "M" + at(line[0]) + (paths.form == Stroke::Curved ? "C" : "L");
      for (std::size_t index = 1; index < line.size(); ++index)
        text_ += (index == 1 ? "" : " ") + at(line[index]);
      text_ += paths.isClosed() ? "Z\n" : "\n";
    }
    text_ += "\"/>\n";
  }

  void operator()(const Discs& discs) {
    text_ += fmt::format("<g {}>\n", attributesOf(discs.paint));
    const std::string radius = number(discs.radius);
    for (const Point centre : discs.centres) {
      budget_.tick();
      const Point place = centre - canvas_.area.low;
      text_ += fmt::format("<circle cx=\"{}\" cy=\"{}\" r=\"{}\"/>\n", number(place.x, decimals_),
                           number(place.y, decimals_), radius);
    }
    text_ += "</g>\n";
  }

  void operator()(const Label& label) {
    budget_.check();
    constexpr double kUnitsPerEm = 250;
    text_ += fmt::format("<path fill=\"{}\" transform=\"translate({}) scale({:.5f})\" d=\"{}\"/>\n",
                         colour(label.ink), at(label.centre), label.size / kUnitsPerEm,
                         stepsOf(outlineOf({label.text, {}, kUnitsPerEm})));
  }

  std::string write(const Picture& picture) {
    const Box& area = canvas_.area;
    decimals_ = picture.scene.finestDetail() < 2 ? 3 : 2;
    text_ = fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{0}pt" height="{1}pt" viewBox="0 0 {2} {3}" stroke-linejoin="round" role="img">
{5}{6}<rect width="{2}" height="{3}" fill="{4}"/>
)",
                        number(area.width() * canvas_.scale), number(area.height() * canvas_.scale),
                        number(area.width()), number(area.height()), colour(canvas_.background),
                        element("title", picture.title), element("desc", picture.description));
    for (const Primitive& item : picture.scene.items()) std::visit(*this, item);
    return std::move(text_) + "</svg>\n";
  }

 private:
  [[nodiscard]] std::string at(Point point) const {
    return number(point.x - canvas_.area.low.x, decimals_) + " " +
           number(point.y - canvas_.area.low.y, decimals_);
  }

  const Canvas& canvas_;
  Budget& budget_;
  std::string text_;
  int decimals_ = 3;  // A place has fewer where the cells are large.
};

}  // namespace

std::string writeSvg(const Picture& picture, const Canvas& canvas, Budget& budget) {
  return SvgWriter(canvas, budget).write(picture);
}

}  // namespace konane
