#include "compiler/figure/figure.hpp"

#include "compiler/figure/board_figure.hpp"
#include "compiler/figure/value_figures.hpp"
#include "render/back_ends.hpp"
#include "render/board_picture.hpp"
#include "render/panels.hpp"

namespace konane {
namespace {

// Below this many points, a board is scaled with its lettering instead of being squeezed.
constexpr double kLeastRoom = 40;

/// Finds the room for the boards, such that the lettering keeps about its true size in a figure of the size
/// asked for.
Point roomFor(const Page& page) {
  const auto inner = [&](const std::optional<Length>& length, double otherwise) {
    // A size in pixels says nothing of the size in print.
    return length && !length->inPixels ? std::max(length->amount - kAxesAndMargins, kLeastRoom) : otherwise;
  };
  const Point usual = BoardStyle().room;
  return {inner(page.width, page.height && !page.height->inPixels ? 1e6 : usual.x),
          inner(page.height, page.width && !page.width->inPixels ? 1e6 : usual.y)};
}

}  // namespace

Scene FigureMaker::pictureOf(const PanelPlan& panel, Point room, Legend& legend) {
  const auto& [subject, options] = panel;
  Scene scene;
  switch (options.view) {
    case View::Board:
    case View::Schematic: scene = boardFigure(store_, subject, options, room, legend, notices_); break;
    case View::Tree: scene = boardTreeFigure(store_, solver_, subject.layout.board, options); break;
    case View::GameTree: scene = gameTreeFigure(store_, valueOf(subject), options); break;
    case View::Thermograph: scene = thermographFigure(store_, valueOf(subject), options);
  }
  return withTitle(std::move(scene), options.title.orSource(), *options.theme);
}

Text FigureMaker::captionOf(const PanelPlan& panel) {
  Text caption = panel.options.caption.orSource();
  if (!panel.options.showValue) return caption;
  Text value = valueText(store_, valueOf(panel.subject));
  if (caption.empty()) return value;
  std::string latex = caption.latex;
  try {
    if (latex.empty()) latex = escapeLatex(caption.plain);
  } catch (const Error&) {
    return {caption.plain + " = " + value.plain, {}};  // Only TikZ output has to refuse the caption.
  }
  return {caption.plain + " = " + value.plain, latex + " = " + value.latex};
}

Scene FigureMaker::draw(const PanelPlan& panel) {
  Legend legend;
  const Theme& theme = *panel.options.theme;
  Scene picture = pictureOf(panel, roomFor(panel.options.page), legend);
  return withCaption(legend.below(std::move(picture), theme), captionOf(panel), theme);
}

/// Boards of about one size get cells of exactly one size.
std::vector<Scene> FigureMaker::picturesOf(std::vector<PanelPlan> panels, Point room, Legend& legend) {
  // A small board beside a large one would become unreadable if it shrank by more than this.
  constexpr double kMostShrinking = 2.5;
  std::vector<Scene> pictures;
  double finest = HUGE_VAL;
  for (PanelPlan& panel : panels) {
    panel.options.page.width = panel.options.page.height = std::nullopt;
    pictures.push_back(pictureOf(panel, room, legend));
    if (panel.options.view == View::Board) finest = std::min(finest, pictures.back().finestDetail());
  }
  for (std::size_t index = 0; index < panels.size(); ++index) {
    FigureOptions& options = panels[index].options;
    const double ratio = pictures[index].finestDetail() / finest;
    if (options.cell || options.view != View::Board || ratio <= 1 || ratio > kMostShrinking) continue;
    options.cell = {finest, false};
    pictures[index] = pictureOf(panels[index], room, legend);
  }
  return pictures;
}

Scene FigureMaker::drawPanels(const std::vector<PanelPlan>& panels, const FigureOptions& whole) {
  const int count = static_cast<int>(panels.size());
  const int columns = std::min(count, whole.columns.value_or(4));
  const Point room = roomFor(whole.page);
  Legend legend;
  const std::vector<Scene> pictures =
      picturesOf(panels, {std::max(room.x / columns - kAxesAndMargins, kLeastRoom), room.y}, legend);
  std::vector<Text> captions;
  captions.reserve(panels.size());
  for (const PanelPlan& panel : panels) {
    captions.push_back(whole.letters ? lettered(static_cast<int>(captions.size()), captionOf(panel))
                                     : captionOf(panel));
  }
  const Theme& theme = *whole.theme;
  return withCaption(withTitle(legend.below(arrangePanels(pictures, captions, columns, theme), theme),
                               whole.title.orSource(), theme),
                     whole.caption.orSource(), theme);
}

}  // namespace konane
