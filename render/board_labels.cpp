// These layers point at cells. Each marker keeps within its own cell and the gaps around it.
#include "layout/board/cell_map.hpp"
#include "render/board_canvas.hpp"

namespace konane {
namespace {

void drawFocalPoints(BoardCanvas& canvas, const CellSet& reached) {
  const double size = canvas.view.cell();
  Discs rings{{}, size / 2, {{}, canvas.theme.accent, std::min(1.1, 0.12 * size)}};
  for (const Cell cell : canvas.overlay.focalPoints) {
    if (!canvas.shows(cell)) continue;
    const Point centre = rings.centres.emplace_back(canvas.view.centreOf(cell));
    canvas.placer.reserve(canvas.view.boxOf({cell, cell}));
    const bool isOnStone = canvas.showsStone(cell);
    if (!reached.contains(cell)) {
      canvas.scene.add(Discs{{centre},
                             0.16 * size,
                             {isOnStone ? canvas.inkOn(cell, canvas.theme.accent) : canvas.theme.accent},
                             isOnStone ? Role::OnStone : Role::Other});
    }
    if (!canvas.overlay.routes.empty()) canvas.legend.insert(Sign::FocalPoint);
  }
  canvas.scene.add(std::move(rings));
}

void drawStops(BoardCanvas& canvas, const std::vector<Cell>& cells, Sign sign, CellSet& taken) {
  const double size = canvas.view.cell();
  const bool isPunished = sign == Sign::PunishedStop;
  Paths stops{{}, Stroke::Closed, {canvas.theme.accent}};
  if (isPunished) stops.paint = {canvas.theme.board, canvas.theme.accent, std::min(0.6, 0.07 * size)};
  for (const Cell cell : cells) {
    if (!canvas.shows(cell) || canvas.board.at(cell) != Content::Empty || !taken.insert(cell).second)
      continue;
    const Point centre = canvas.view.centreOf(cell);
    // A fork is one cell of a large board, so its mark grows into the gaps between the stones.
    stops.lines.push_back(sign == Sign::Fork
                              ? triangle(centre, std::min(0.55 * size, 5.0))
                              : diamond(centre, std::min(0.4 * size, 4.0) * (isPunished ? 0.7 : 1)));
    canvas.placer.reserve(canvas.view.boxOf({cell, cell}));
    canvas.legend.insert(sign);
  }
  canvas.scene.add(std::move(stops));
}

}  // namespace

void drawMarkers(BoardCanvas& canvas) {
  const Overlay& overlay = canvas.overlay;
  // The head of an arrow, or the cross on a captured stone, would be lost under another marker.
  CellSet taken;
  for (const Overlay::Arrow& arrow : overlay.arrows) {
    taken.insert(arrow.move.to);
    if (arrow.kind == Overlay::Arrow::Kind::Coming) taken.insert(arrow.move.from + stepOf(arrow.move));
  }
  drawFocalPoints(canvas, taken);
  taken.insert(overlay.focalPoints.begin(), overlay.focalPoints.end());
  std::vector<Overlay::Note> notes = overlay.notes;
  for (const Cell fork : overlay.forks) {
    if (taken.contains(fork)) notes.push_back({fork, {nameOf(Sign::Fork), {}}});
  }
  drawStops(canvas, overlay.forks, Sign::Fork, taken);
  drawStops(canvas, overlay.stops, Sign::IntendedStop, taken);
  drawStops(canvas, overlay.punishedStops, Sign::PunishedStop, taken);
  for (const Cell cell : overlay.marks) {
    if (!canvas.shows(cell)) continue;
    canvas.scene.addBox(canvas.view.boxOf({cell, cell}), {{}, canvas.theme.accent, canvas.view.fitted(1.2)});
    canvas.placer.reserve(canvas.view.boxOf({cell, cell}));
  }
  for (const auto& [cell, text] : notes) {
    if (!canvas.shows(cell)) continue;
    const Point centre = canvas.view.centreOf(cell);
    const double reach = (canvas.showsStone(cell) ? 0.48 : 0.3) * canvas.view.cell();
    BoardCanvas::Caption caption{text, kLabelSize, canvas.theme.text, diamond(centre, reach)};
    for (const Point corner : Box{centre, centre}.grown(0.71 * reach).corners())
      caption.anchors.push_back(corner);
    canvas.placer.reserve(canvas.view.boxOf({cell, cell}));
    canvas.captions.push_back(std::move(caption));
  }
}

std::vector<Line> clearOfStones(const Board& board, const BoardView& view, Point from, Point to,
                                const std::vector<Box>& boxes) {
  constexpr double kClearance = 0.5;
  const int steps = static_cast<int>(std::ceil(16 * (to - from).length() / view.cell())) + 1;
  std::vector<Line> parts;
  bool wasClear = false;
  for (int step = 0; step <= steps; ++step) {
    const Point point = from + (step / static_cast<double>(steps)) * (to - from);
    const Cell cell = view.cellAt(point);
    const bool isOnStone = view.window().contains(cell) && isStone(board.at(cell)) &&
                           (point - view.centreOf(cell)).length() <= kClearance * view.cell();
    const bool isClear = !isOnStone && std::ranges::none_of(boxes, [&](const Box& box) {
      return box.meets({point, point});
    });
    if (isClear && !wasClear) parts.push_back({point, point});
    if (isClear) parts.back()[1] = point;
    wasClear = isClear;
  }
  std::erase_if(parts, [](const Line& part) { return (part[1] - part[0]).length() < 0.8; });
  return parts;
}

int drawLabels(BoardCanvas& canvas) {
  // A label that is nearer than this many points to what it names needs no line to it.
  constexpr double kTouching = 2;
  std::ranges::stable_sort(canvas.captions, std::greater<>(), &BoardCanvas::Caption::size);
  int unplaced = 0;
  for (const BoardCanvas::Caption& caption : canvas.captions) {
    if (caption.text.empty()) continue;
    canvas.budget.check();
    Label label{caption.text, {}, caption.size, caption.ink};
    const auto place = canvas.placer.place(label.box().size() + (caption.frame ? Point{5, 1} : Point{1.5, 0}),
                                           caption.anchors);
    if (!place) {
      ++unplaced;
      continue;
    }
    const Point start = place->box.nearestTo(place->anchor);
    if ((start - place->anchor).length() > kTouching || caption.frame)
      canvas.scene.add(Paths{clearOfStones(canvas.board, canvas.view, start, place->anchor),
                             Stroke::Open,
                             {{}, caption.ink, 0.4}});
    label.centre = place->box.centre();
    // Without a ground of its own, the grid would run through the letters.
    if (caption.frame || place->box.meets(canvas.view.box()))
      canvas.scene.addBox(place->box.grown(-0.2), caption.frame.value_or(Paint{canvas.theme.board}));
    canvas.scene.add(label);
  }
  return unplaced;
}

}  // namespace konane
