#include "compiler/figure/figure.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "compiler/figure/position_figure.hpp"
#include "compiler/figure/schematic_figure.hpp"
#include "compiler/figure/story_figure.hpp"
#include "compiler/figure/strategy_figure.hpp"
#include "compiler/figure/value_figures.hpp"
#include "render/latex_text.hpp"
#include "render/lettering.hpp"

namespace konane {
namespace {

Sketch titled(Sketch sketch, const FigureOptions& options) {
  sketch.draw = [draw = sketch.draw, title = options.title.orSource(), theme = options.theme](
                    Scale scale, Remarks& remarks) {
    return withTitle(draw(scale, remarks), title, scale.width, *theme);
  };
  return sketch;
}

/// A line that has mathematics cannot be broken, so a value stands apart from a long caption.
Lines captionWith(const Text& caption, const Text& value) {
  constexpr double kLongestLine = 30;
  if (caption.empty()) return {value};
  // After "n = 2", another equals sign would state a falsehood.
  const bool isEquation = caption.plain.find('=') != std::string::npos;
  const Text both = caption + Text{isEquation ? ": " : " = ", {}} + value;
  if (textWidth(both.plain) <= kLongestLine) return {both};
  return isEquation ? Lines{caption, value} : Lines{caption, Text{"= ", {}} + value};
}

std::string titleOf(const FigureOptions& options, const char* otherwise) {
  return !options.title.plain.empty()     ? options.title.plain
         : !options.caption.plain.empty() ? options.caption.plain
                                          : otherwise;
}

// These follow the order of `View`.
constexpr std::array<const char*, 8> kViewNames{"Konane board",
                                                "Schematic of a Konane board",
                                                "Game tree of a Konane board",
                                                "Game tree",
                                                "Thermograph",
                                                "Position",
                                                "A position and its Konane board",
                                                "Winning strategy"};

}  // namespace

Sketch FigureMaker::viewOf(const PanelPlan& panel) {
  const auto& [subject, options] = panel;
  const auto stones = [&] {
    const std::optional<Move> move = panel.options.showMove;
    return boardSketch(store_, panel.subject, panel.options,
                       move ? std::optional(storyOf(store_, panel.subject, *move)) : std::nullopt, notices_);
  };
  switch (options.view) {
    case View::Board: return stones();
    case View::Position: return positionSketch(store_, subject, valueOf(subject), options);
    case View::Equation:
      return equationSketch(positionSketch(store_, subject, valueOf(subject), options), stones(),
                            *options.theme);
    case View::Schematic:
      return subject.hasBoard() ? schematicSketch(store_, subject, options)
                                : schematicSketch(store_, valueOf(subject), options);
    case View::Tree: return diagramSketch(boardTreeFigure(store_, solver_, subject, options));
    case View::WinningStrategy: return strategySketch(store_, solver_, subject, options);
    case View::GameTree: return diagramSketch(gameTreeFigure(store_, valueOf(subject), options));
    case View::Thermograph: break;
  }
  return diagramSketch(thermographFigure(store_, valueOf(subject), options));
}

Sketch FigureMaker::sketchOf(const PanelPlan& panel) {
  const FigureOptions& options = panel.options;
  const CellNaming naming(options.cells);
  Sketch sketch = titled(viewOf(panel), options);
  if (options.cell && (options.showsBoard() || options.showsPosition() || options.showsManyBoards()))
    sketch = withCell(std::move(sketch), options.cell->points(options.page.dpi));
  sketch.caption = {options.caption.orSource()};
  if (options.showValue == true)
    sketch.caption = captionWith(sketch.caption[0], valueText(store_, valueOf(panel.subject)));
  return sketch;
}

std::string FigureMaker::descriptionOf(const PanelPlan& panel) {
  const Subject& subject = panel.subject;
  const Board& board = subject.layout.board;
  const std::string name = kViewNames.at(static_cast<std::size_t>(panel.options.view));
  const std::string value = subject.value ? valueText(store_, *subject.value).plain : "";
  if (!subject.hasBoard()) return fmt::format("{}, for the game {}.", name, value);
  return fmt::format("{}. The board has {} × {} cells and {}{}.", name, board.width(), board.height(),
                     counted(board.stoneCount(), "stone"), value.empty() ? "" : ", and is worth " + value);
}

Scene FigureMaker::finished(Sketch sketch, const FigureOptions& options) {
  sketch.draw = [draw = sketch.draw, caption = sketch.caption, &theme = *options.theme](Scale scale,
                                                                                        Remarks& remarks) {
    Scene scene = draw(scale, remarks);
    const double width = std::max(scene.bounds().width(), std::min(scale.width, 260.0));
    return withCaption(withLegend(std::move(scene), remarks.legend, width, theme), caption, scale.width,
                       theme);
  };
  return fitted(sketch, options.page, notices_);
}

Picture FigureMaker::draw(const PanelPlan& panel) {
  return {finished(sketchOf(panel), panel.options),
          titleOf(panel.options, kViewNames.at(static_cast<std::size_t>(panel.options.view))),
          descriptionOf(panel)};
}

Picture FigureMaker::drawPanels(const std::vector<PanelPlan>& panels, const FigureOptions& whole) {
  std::vector<Sketch> sketches;
  std::vector<std::string> descriptions;
  for (const PanelPlan& panel : panels) {
    descriptions.push_back(lettered(sketches.size(), {{descriptionOf(panel), {}}})[0].plain);
    sketches.push_back(sketchOf(panel));
  }
  Sketch grid = titled(gridOf(std::move(sketches), whole), whole);
  grid.caption = {whole.caption.orSource()};
  return {finished(std::move(grid), whole), titleOf(whole, "Konane boards"), join(descriptions, " ")};
}

}  // namespace konane
