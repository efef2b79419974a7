#include "render/board_picture.hpp"

#include "base/text.hpp"

namespace konane {
namespace {

// With cells of fewer points than this, the lines of the grid would merge into grey.
constexpr double kSmallestGriddedCell = 2;

void drawGrid(Scene& scene, const BoardView& view, const Theme& theme) {
  Paths grid{{}, false, {{}, theme.grid, std::min(0.4, 0.05 * view.cell())}};
  const Point size = view.box().high;
  for (int line = 1; line < std::lround(size.x / view.cell()); ++line)
    grid.lines.push_back({{line * view.cell(), 0}, {line * view.cell(), size.y}});
  for (int line = 1; line < std::lround(size.y / view.cell()); ++line)
    grid.lines.push_back({{0, line * view.cell()}, {size.x, line * view.cell()}});
  scene.add(std::move(grid));
}

void drawStones(Scene& scene, const Board& board, const BoardView& view, const Theme& theme, Budget& budget,
                std::vector<Box>& obstacles) {
  const double rim = std::min(0.6, 0.07 * view.cell());
  const double radius = 0.41 * view.cell() - rim / 2;
  Discs black{{}, radius, {theme.blackStone, theme.blackRim, rim}};
  if (theme.blackRim == theme.blackStone) black = {{}, radius + rim / 2, {theme.blackStone}};
  Discs white{{}, radius, {theme.whiteStone, theme.whiteRim, rim}};
  Paths blocked{{}, true, {theme.faintText}};
  view.window().forEach([&](Cell cell) {
    if (cell.x == view.window().low.x) budget.tick(view.window().width());
    const Content content = board.at(cell);
    if (content == Content::Empty) return;
    obstacles.push_back(view.boxOf({cell, cell}).grown(-0.08 * view.cell()));
    if (content == Content::Blocked) return blocked.lines.push_back(view.boxOf({cell, cell}).corners());
    (content == Content::Black ? black : white).centres.push_back(view.centreOf(cell));
  });
  scene.add(std::move(blocked));
  scene.add(std::move(black));
  scene.add(std::move(white));
}

/// Finds the first of 1, 2, 5, 10, 20, … that leaves `needed` points between numbers.
int tickStep(double cell, double needed) {
  for (int power = 1;; power *= 10) {
    for (const int step : {power, 2 * power, 5 * power}) {
      if (step * cell >= needed) return step;
    }
  }
}

/// Numbers one axis of the board along the bottom or the left side, wherever the turn has put it.
void drawAxis(Scene& scene, const BoardView& view, const Theme& theme, int Cell::*axis,
              std::vector<Box>& obstacles) {
  const Rect& window = view.window();
  const auto centreAt = [&](int value) {
    Cell cell = window.low;
    cell.*axis = value;
    return view.centreOf(cell);
  };
  const bool horizontal = centreAt(0).x != centreAt(1).x;
  const Label widest{{std::to_string(window.high.*axis), {}}, {}, kSmallSize, theme.faintText};
  const int step = tickStep(view.cell(), view.cell() < 10 ? 22 : widest.box().width() + 3);
  for (int value = (window.low.*axis + step - 1) / step * step; value <= window.high.*axis; value += step) {
    Label label = widest;
    label.text.plain = std::to_string(value);
    const Point edge = horizontal ? Point{centreAt(value).x, view.box().high.y} : Point{0, centreAt(value).y};
    label.centre = edge + (horizontal ? Point{0, 6.5} : Point{-3.5 - label.box().width() / 2, 0});
    if (step > 1)
      scene.addLine(edge, edge + (horizontal ? Point{0, 2} : Point{-2, 0}), {{}, theme.faintText, 0.3});
    obstacles.push_back(label.box().grown(1));
    scene.add(label);
  }
}

}  // namespace

Scene drawBoard(const Board& board, const Overlay& overlay, const BoardStyle& style, const Theme& theme,
                Budget& budget, std::vector<std::string>& notices) {
  const BoardView view(style.crop.value_or(boundsOf(board)), style.quarterTurns, style.room,
                       style.largestCell);
  Scene scene;
  OverlayPainter painter(scene, overlay, view, theme, budget);
  std::vector<Box> obstacles;
  scene.addBox(view.box(), {style.stones ? theme.board : theme.page});
  if (style.stones) {
    scene.noteDetail(view.cell());
    painter.drawTints();
    if (view.cell() >= kSmallestGriddedCell) drawGrid(scene, view, theme);
    scene.addBox(view.box(), {{}, theme.faintText, 0.5});
  }
  painter.drawUnderStones();
  if (style.stones) drawStones(scene, board, view, theme, budget, obstacles);
  painter.drawOverStones();
  if (style.coordinates) {
    for (int Cell::*axis : {&Cell::x, &Cell::y}) drawAxis(scene, view, theme, axis, obstacles);
  }
  if (const int unplaced = painter.drawLabels(obstacles); unplaced > 0) {
    notices.push_back("there is no room for " + counted(unplaced, "label") +
                      "; lower the depth or widen the figure");
  }

  return scene;
}

}  // namespace konane
