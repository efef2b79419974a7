#include "render/board_picture.hpp"

#include "base/text.hpp"
#include "layout/board/board_text.hpp"
#include "render/board_canvas.hpp"

namespace konane {
namespace {

// With cells of fewer points than this, the lines of the grid would merge into grey.
constexpr double kSmallestGriddedCell = 3;

/// Where outlines are drawn, the frame stands a little way off, so that none of them runs along it.
Box frameOf(const BoardView& view, const Overlay& overlay) {
  return view.box().grown(
      overlay.regions.empty() && overlay.gadgetStones.empty() ? 0 : std::clamp(0.3 * view.cell(), 1.5, 3.0));
}

/// Every other row is wound one way and every other column the other way, so the two cancel where they cross.
void drawDarkSquares(BoardCanvas& canvas, int parity) {
  const auto [low, high] = canvas.view.window();
  Paths squares{{}, Stroke::Area, {canvas.theme.darkSquare}, Role::Ground};
  for (int y = low.y + (low.y + parity) % 2; y <= high.y; y += 2)
    squares.lines.push_back(canvas.view.boxOf({{low.x, y}, {high.x, y}}).corners());
  for (int x = low.x + (low.x + 1) % 2; x <= high.x; x += 2)
    std::ranges::reverse(squares.lines.emplace_back(canvas.view.boxOf({{x, low.y}, {x, high.y}}).corners()));
  canvas.scene.add(std::move(squares));
}

void drawGrid(BoardCanvas& canvas) {
  const double cell = canvas.view.cell();
  Paths grid{{}, Stroke::Open, {{}, canvas.theme.grid, std::min(0.4, 0.05 * cell)}, Role::Ground};
  const Point size = canvas.view.box().high;
  for (int line = 0; line <= std::lround(size.x / cell); ++line)
    grid.lines.push_back({{line * cell, 0}, {line * cell, size.y}});
  for (int line = 0; line <= std::lround(size.y / cell); ++line)
    grid.lines.push_back({{0, line * cell}, {size.x, line * cell}});
  canvas.scene.add(std::move(grid));
}

void drawStones(BoardCanvas& canvas) {
  const BoardView& view = canvas.view;
  const Theme& theme = canvas.theme;
  const double rim = std::min(0.6, 0.07 * view.cell());
  const double radius = kStoneRadius * view.cell() - rim / 2;
  Discs black{{}, radius, {theme.blackStone, theme.blackRim, rim}, Role::Stone};
  if (theme.blackRim == theme.blackStone) black = {{}, radius + rim / 2, {theme.blackStone}, Role::Stone};
  Discs white{{}, radius, {theme.whiteStone, theme.whiteRim, rim}, Role::Stone};
  Paths blocked{{}, Stroke::Closed, {theme.faintText}};
  view.window().forEach([&](Cell cell) {
    if (cell.x == view.window().low.x) canvas.budget.tick(view.window().width());
    const Content content = canvas.board.at(cell);
    if (content == Content::Empty) return;
    canvas.placer.reserve(view.boxOf({cell, cell}).grown(-0.05 * view.cell()));
    if (content == Content::Blocked) return blocked.lines.push_back(view.boxOf({cell, cell}).corners());
    (content == Content::Black ? black : white).centres.push_back(view.centreOf(cell));
  });
  canvas.scene.add(std::move(blocked));
  canvas.scene.add(std::move(black));
  canvas.scene.add(std::move(white));
}

/// Finds the first of 1, 2, 5, 10, 20, … that leaves `needed` points between numbers.
int tickStep(double cell, double needed) {
  for (int power = 1;; power *= 10) {
    for (const int step : {power, 2 * power, 5 * power}) {
      if (step * cell >= needed) return step;
    }
  }
}

/// Labels one axis of the board along the bottom or the left side, wherever the turn has put it.
void drawAxis(BoardCanvas& canvas, const Box& frame, int Cell::*axis, CellNames names) {
  const BoardView& view = canvas.view;
  const Rect& window = view.window();
  const auto centreAt = [&](int value) {
    Cell cell = window.low;
    cell.*axis = value;
    return view.centreOf(cell);
  };
  const bool horizontal = centreAt(0).x != centreAt(1).x;
  const auto nameOf = [&](int value) {
    return axis == &Cell::x ? columnName(value, names) : rowName(value, names);
  };
  // On a board of a size that people play on, each row and column is labelled, in smaller type if need be.
  constexpr int kLongestSideInFull = 12;
  constexpr double kSmallestType = 5;
  const bool isInFull =
      std::max(window.width(), window.height()) <= kLongestSideInFull && view.cell() >= kSmallestType;
  const Label widest{{nameOf(window.high.*axis), {}},
                     {},
                     isInFull ? std::clamp(0.8 * view.cell(), kSmallestType, kSmallSize) : kSmallSize,
                     canvas.theme.faintText};
  const int step = isInFull ? 1 : tickStep(view.cell(), view.cell() < 10 ? 22 : widest.box().width() + 3);
  // Rows that are counted from 1 are labelled at round numbers too.
  const int shift = axis == &Cell::y && names == CellNames::Algebraic ? 1 : 0;
  for (int value = (window.low.*axis + shift + step - 1) / step * step - shift; value <= window.high.*axis;
       value += step) {
    Label label = widest;
    label.text.plain = nameOf(value);
    const Point edge =
        horizontal ? Point{centreAt(value).x, frame.high.y} : Point{frame.low.x, centreAt(value).y};
    label.centre = edge + (horizontal ? Point{0, 6.5} : Point{-3.5 - label.box().width() / 2, 0});
    if (step > 1)
      canvas.scene.addLine(edge, edge + (horizontal ? Point{0, 2} : Point{-2, 0}),
                           {{}, canvas.theme.faintText, 0.3});
    canvas.placer.reserve(label.box().grown(1));
    canvas.scene.add(label);
  }
}

BoardView viewOf(const BoardStyle& style) { return {style.window, style.quarterTurns, style.cell}; }

}  // namespace

Scene drawBoard(const Board& board, const Overlay& overlay, const BoardStyle& style, const Theme& theme,
                Budget& budget, Remarks& remarks) {
  const BoardView view = viewOf(style);
  BoardCanvas canvas{board, overlay, view, theme, budget, remarks.legend};
  const Box frame = frameOf(view, overlay);
  canvas.scene.noteDetail(view.cell());
  canvas.scene.addBox(frame, {theme.board}, Role::Ground);
  if (style.darkParity) drawDarkSquares(canvas, *style.darkParity);
  drawWashes(canvas);
  if (view.cell() >= kSmallestGriddedCell) drawGrid(canvas);
  drawTints(canvas);
  clearWayForJumps(canvas);
  canvas.scene.addBox(frame, {{}, theme.faintText, 0.5}, Role::Ground);
  canvas.placer.reserve(
      {frame.low, {frame.high.x, frame.low.y}, frame.high, {frame.low.x, frame.high.y}, frame.low});
  drawOutlines(canvas);
  drawRoutes(canvas);
  drawPointers(canvas);
  drawStones(canvas);
  drawJumps(canvas);
  drawMarkers(canvas);
  if (style.coordinates) {
    for (int Cell::*axis : {&Cell::x, &Cell::y}) drawAxis(canvas, frame, axis, style.names);
  }
  if (const int unplaced = drawLabels(canvas); unplaced > 0) {
    remarks.notices.push_back("there is no room for " + counted(unplaced, "label") +
                              "; lower the depth or widen the figure");
  }
  return std::move(canvas.scene);
}

Scene drawBoardWithInset(const Board& board, Overlay overlay, const BoardStyle& style,
                         const BoardStyle& inset, const Theme& theme, Budget& budget, Remarks& remarks) {
  const Scene part = drawBoard(board, overlay, inset, theme, budget, remarks);
  overlay.magnified = inset.window;
  Scene scene = drawBoard(board, overlay, style, theme, budget, remarks);
  const Point shift = scene.placeBelow(part, 14).low - part.bounds().low;
  const Box small = viewOf(style).boxOf(inset.window);
  const Box large = frameOf(viewOf(inset), overlay);
  const Paint paint{{}, theme.text, 0.35};
  std::vector<Box> labels;
  for (const Primitive& item : scene.items()) {
    if (const auto* label = std::get_if<Label>(&item)) labels.push_back(label->box().grown(1));
  }
  for (const auto& [from, to] : {std::pair(small.low.x, large.low.x), std::pair(small.high.x, large.high.x)})
    scene.add(Paths{
        clearOfStones(board, viewOf(style), {from, small.high.y}, shift + Point{to, large.low.y}, labels),
        Stroke::Open, paint});
  return scene;
}

}  // namespace konane
