#include "render/panels.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "render/latex_text.hpp"
#include "render/lettering.hpp"

namespace konane {
namespace {

constexpr double kCaptionSize = 9;
constexpr double kCaptionGap = 5;

Lines broken(const Text& text, double ems) {
  Lines lines;
  for (const std::string_view word : split(text.plain, ' ')) {
    const std::string longer = lines.empty() ? "" : lines.back().plain + " " + std::string(word);
    if (!lines.empty() && textWidth(longer) <= ems) {
      lines.back().plain = longer;
    } else {
      lines.push_back({std::string(word), {}});
    }
  }
  return lines;
}

Lines wrapped(const Text& text, double ems) {
  const double whole = textWidth(text.plain);
  if (!text.latex.empty() || whole <= ems) return {text};
  // Lines of even length look better, so the text is set narrower if that needs no more lines.
  const Lines lines = broken(text, ems);
  const Lines even = broken(text, std::min(ems, 1.2 * whole / lines.size()));
  return even.size() == lines.size() ? even : lines;
}

/// Sets the lines under each other, about x = 0.
Scene paragraph(const Lines& texts, double size, double width, const Theme& theme) {
  // Smaller type could not be read, so a line that is still too long stretches the figure.
  constexpr double kLeastScale = 0.65;
  Scene scene;
  double y = 0;
  for (const Text& text : texts) {
    if (text.empty()) continue;
    for (const Text& line : wrapped(text, width / size)) {
      Label label{line, {0, y}, size, theme.text};
      label.size *= std::clamp(width / label.box().width(), kLeastScale, 1.0);
      scene.add(label);
      y += 1.25 * size;
    }
  }
  return scene;
}

}  // namespace

Scene withTitle(Scene picture, const Text& title, double width, const Theme& theme) {
  if (title.empty()) return picture;
  const Box below = picture.bounds();
  const Scene lines = paragraph({title}, kTitleSize + 1, std::max(width, below.width()), theme);
  picture.place(lines, {below.centre().x - lines.bounds().width() / 2,
                        below.low.y - kCaptionGap - lines.bounds().height()});
  return picture;
}

Scene withCaption(Scene picture, const Lines& caption, double width, const Theme& theme) {
  const Scene lines = paragraph(caption, kCaptionSize, std::max(width, picture.bounds().width()), theme);
  if (!lines.items().empty()) picture.placeBelow(lines, kCaptionGap);
  return picture;
}

Scene arrangePanels(const std::vector<Scene>& pictures, const std::vector<Lines>& captions, int columns,
                    double width, const Theme& theme) {
  const int count = static_cast<int>(pictures.size());
  const double share = (width + kPanelGap) / columns - kPanelGap;
  std::vector<Scene> texts;
  std::vector<double> widths(columns);
  // These are the heights of each row's pictures and of its captions.
  std::vector<std::pair<double, double>> heights((count + columns - 1) / columns);
  for (int index = 0; index < count; ++index) {
    const Box& picture = pictures[index].bounds();
    const Box& text =
        texts.emplace_back(paragraph(captions[index], kCaptionSize, std::max(share, picture.width()), theme))
            .bounds();
    auto& [above, below] = heights[index / columns];
    widths[index % columns] = std::max({widths[index % columns], picture.width(), text.width()});
    above = std::max(above, picture.height());
    below = std::max(below, text.height() + kCaptionGap);
  }
  Scene scene;
  Point next;
  for (int index = 0; index < count; ++index) {
    const double slot = widths[index % columns];
    const auto [above, below] = heights[index / columns];
    const Point spare = Point{slot, above} - pictures[index].bounds().size();
    scene.place(pictures[index],
                next + Point{spare.x / 2, pictures[index].hasCells() ? spare.y : spare.y / 2});
    if (!texts[index].items().empty())
      scene.place(texts[index],
                  next + Point{(slot - texts[index].bounds().width()) / 2, above + kCaptionGap});
    next = (index + 1) % columns == 0 ? Point{0, next.y + above + below + kPanelGap}
                                      : next + Point{slot + kPanelGap, 0};
  }
  return scene;
}

Lines lettered(std::size_t index, Lines caption) {
  if (caption.empty()) caption.emplace_back();
  const std::string letter(index / 26 + 1, static_cast<char>('a' + index % 26));
  caption[0] = Text{"(" + letter + (caption[0].empty() ? ")" : ") "), {}} + caption[0];
  return caption;
}

}  // namespace konane
