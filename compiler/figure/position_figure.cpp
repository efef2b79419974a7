#include "compiler/figure/position_figure.hpp"

#include <fmt/format.h>

#include "base/errors.hpp"
#include "compiler/rulesets/rulesets.hpp"
#include "render/diagram_picture.hpp"

namespace konane {
namespace {

// These are in points.
constexpr double kSignSize = 14;
constexpr double kGapBesideSign = 7;
constexpr double kPlainCell = 13;

Scene signScene(const std::string& sign, const Theme& theme) {
  Scene scene;
  scene.add(Label{{sign, "$" + sign + "$"}, {}, kSignSize, theme.text});
  return scene;
}

std::vector<Diagram> diagramsOf(GameStore& store, const Subject& subject, GameId value,
                                const std::string& text) {
  constexpr const char* kExample = "such as Domineering(4, 4) or Nim(3) + Clobber(\"xoo\")";
  if (text.empty()) refuse(fmt::format("this view needs the option 'position', {}", kExample));
  const Reading reading = interpret({text, {"the position", 1, 1, {}}}, [&](const std::string& game) {
    return parseGame(store, {game}, subject.scope, {.recordPositions = true});
  });
  GameId total = GameId::Zero;
  std::vector<Diagram> diagrams;
  for (const WrittenPosition& position : reading.positions) {
    total = store.add(total, position.value);
    const Ruleset& ruleset = *std::ranges::find(rulesets(), position.ruleset, &Ruleset::name);
    diagrams.push_back(ruleset.read({position.text, position.numbers}).diagram());
  }
  if (diagrams.empty() || total != reading.game)
    refuse(fmt::format("this view draws a position of a ruleset, or a sum of them, {}", kExample));
  if (total != value)
    refuse(fmt::format("the position is worth {}, and not {}", valueText(store, total).plain,
                       valueText(store, value).plain));
  return diagrams;
}

}  // namespace

Sketch positionSketch(GameStore& store, const Subject& subject, GameId value, const FigureOptions& options) {
  const auto draw = [diagrams = diagramsOf(store, subject, value, options.position), &theme = *options.theme](
                        Scale scale, Remarks& /*remarks*/) {
    std::vector<Scene> row;
    for (const Diagram& diagram : diagrams) {
      if (!row.empty()) row.push_back(signScene("+", theme));
      row.push_back(drawDiagram(diagram, scale.cell, theme));
      if (row.back().items().empty()) row.back() = signScene("0", theme);
    }
    return inRow(row, kGapBesideSign);
  };
  Remarks none;
  const Point cells = (1 / kPlainCell) * draw({kPlainCell}, none).bounds().size();
  return {draw, cells, cells.y};
}

Sketch equationSketch(const Sketch& positions, const Sketch& board, const Theme& theme) {
  // Beside a large board, the position keeps cells that can be read, and up to a quarter of the width.
  const auto draw = [positions, drawBoard = board.draw, &theme](Scale scale, Remarks& remarks) {
    const double cell = std::max(scale.cell, std::min({kPlainCell, scale.width / 4 / positions.cells.x,
                                                       scale.width / 2 / positions.cells.y}));
    const Scene left =
        inRow({positions.draw({cell, scale.width}, remarks), signScene("=", theme)}, kGapBesideSign);
    return inRow({left, drawBoard({scale.cell, scale.width - left.bounds().width()}, remarks)},
                 kGapBesideSign);
  };
  return {draw,
          {positions.cells.x + board.cells.x, std::max(positions.cells.y, board.cells.y)},
          std::max(positions.tallest, board.tallest)};
}

}  // namespace konane
