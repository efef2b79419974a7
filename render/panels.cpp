#include "render/panels.hpp"

#include <algorithm>

namespace konane {
namespace {

constexpr double kCaptionDrop = 10;

/// Long text is set smaller, down to a point, rather than made to stretch the figure.
Label lineFor(const Text& text, double size, double width, const Theme& theme) {
  Label label{text, {}, size, theme.text};
  label.size *= std::clamp(std::max(width, 300.0) / label.box().width(), 0.6, 1.0);
  return label;
}

}  // namespace

Scene withTitle(Scene picture, const Text& title, const Theme& theme) {
  if (title.empty()) return picture;
  Label label = lineFor(title, kTitleSize + 1, picture.bounds().width(), theme);
  label.centre = {picture.bounds().centre().x, picture.bounds().low.y - 11};
  picture.add(label);
  return picture;
}

Scene withCaption(Scene picture, const Text& caption, const Theme& theme) {
  if (caption.empty()) return picture;
  Label label = lineFor(caption, kLabelSize + 1, picture.bounds().width(), theme);
  label.centre = {picture.bounds().centre().x, picture.bounds().high.y + kCaptionDrop};
  picture.add(label);
  return picture;
}

Scene arrangePanels(const std::vector<Scene>& pictures, const std::vector<Text>& captions, int columns,
                    const Theme& theme) {
  constexpr double kGap = 16;
  const int count = static_cast<int>(pictures.size());
  std::vector<Scene> panels;
  std::vector<double> widths(columns);
  std::vector<double> heights((count + columns - 1) / columns);
  for (int index = 0; index < count; ++index) {
    panels.push_back(withCaption(pictures[index], captions[index], theme));
    widths[index % columns] = std::max(widths[index % columns], panels.back().bounds().width());
    heights[index / columns] = std::max(heights[index / columns], panels.back().bounds().height());
  }
  Scene scene;
  Point next;
  for (int index = 0; index < count; ++index) {
    const Box& own = panels[index].bounds();
    const Point slot{widths[index % columns], heights[index / columns]};
    scene.place(panels[index], next + Point{(slot.x - own.width()) / 2, slot.y - own.height()});
    next = (index + 1) % columns == 0 ? Point{0, next.y + slot.y + kGap} : next + Point{slot.x + kGap, 0};
  }
  return scene;
}

Text lettered(int index, const Text& text) {
  const std::string letter = "(" + std::string(index / 26 + 1, static_cast<char>('a' + index % 26)) + ")" +
                             (text.empty() ? "" : " ");
  return {letter + text.plain, text.latex.empty() ? "" : letter + text.latex};
}

}  // namespace konane
