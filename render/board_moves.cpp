// A jump is an arc from the middle of one cell to the middle of another, whose top touches the side of the
// cell between. So it passes between the captured stone and its neighbour, however crowded the board is.
#include <map>

#include "render/board_canvas.hpp"

namespace konane {
namespace {

using Kind = Overlay::Arrow::Kind;

// On cells of fewer points than this, an arc could not be seen, so a move is drawn as a pointer.
constexpr double kSmallestCellWithArcs = 3;

/// The arc of one jump. A place on it is its angle from the top, and lengths are in cells.
class Arc {
 public:
  static constexpr double kRadius = 1.25;
  static constexpr double kEnd = 0.9273;  // This is the angle of the landing cell, whose sine is 1 / kRadius.

  Arc(Point captured, Point ahead, Point up)
      : centre_(captured - (kRadius - 0.5) * up), ahead_(ahead), up_(up) {}

  [[nodiscard]] Point at(double angle) const {
    return centre_ + kRadius * (std::sin(angle) * ahead_ + std::cos(angle) * up_);
  }
  [[nodiscard]] Line curve(double from, double to) const {
    const double reach = 4 * kRadius * std::tan((to - from) / 4) / 3;
    const auto tangent = [&](double angle) {
      return reach * (std::cos(angle) * ahead_ - std::sin(angle) * up_);
    };
    return {at(from), at(from) + tangent(from), at(to) - tangent(to), at(to)};
  }

 private:
  Point centre_, ahead_, up_;
};

bool isDrawnAsArcs(const BoardCanvas& canvas, const Overlay::Arrow& arrow) {
  return arrow.kind != Kind::Pointer && canvas.view.cell() >= kSmallestCellWithArcs;
}

/// Gives the part of a straight move that lies within the window.
std::optional<std::pair<Point, Point>> visiblePart(const BoardView& view, Move move) {
  if (!Rect::spanning(move.from, move.to).meets(view.window())) return std::nullopt;
  return std::pair(view.box().nearestTo(view.centreOf(move.from)),
                   view.box().nearestTo(view.centreOf(move.to)));
}

/// The arcs of a move rise on the other side from those of an earlier move along the same cells. Otherwise
/// they take the side that has fewer stones, or else rise upward or to the right.
Point sideFor(const BoardCanvas& canvas, const Overlay::Arrow& arrow) {
  const Move move = arrow.move;
  for (const Overlay::Arrow* earlier = &arrow; earlier != canvas.overlay.arrows.data();) {
    --earlier;
    const Rect shared =
        Rect::spanning(move.from, move.to).intersection(Rect::spanning(earlier->move.from, earlier->move.to));
    if (earlier->kind != Kind::Pointer && shared.area() > 1) return -1 * sideFor(canvas, *earlier);
  }
  const Cell step = stepOf(move);
  Cell side{step.y, step.x};
  if (const Point way = canvas.view.wayOf(side); way.x < way.y) side = -1 * side;
  int surplus = 0;
  Rect::spanning(move.from, move.to).forEach([&](Cell cell) {
    surplus += int{canvas.board.at(cell + side) != Content::Empty} -
               int{canvas.board.at(cell - side) != Content::Empty};
  });
  return canvas.view.wayOf(surplus > 0 ? -1 * side : side);
}

void markCaptured(BoardCanvas& canvas, Cell cell, const Overlay::Arrow& arrow, Ink ink) {
  const bool isThere = canvas.board.at(cell) == colourOf(opponent(arrow.mover.value()));
  const bool isGone = canvas.board.at(cell) == Content::Empty && arrow.kind == Kind::Played;
  if (arrow.kind == Kind::Threat || !(isThere || isGone)) return;
  const double size = canvas.view.cell();
  const Point centre = canvas.view.centreOf(cell);
  if (isGone)
    canvas.scene.add(
        Discs{{centre}, 0.38 * size, {{}, canvas.theme.faintText, std::min(0.3, 0.04 * size), true}});
  canvas.scene.add(Paths{cross(centre, 0.27 * size),
                         Stroke::Open,
                         {{}, isThere ? canvas.inkOn(cell, ink) : ink, std::min(1.0, 0.11 * size)},
                         isThere ? Role::OnStone : Role::Other});
  canvas.legend.insert(Sign::Captured);
}

/// Left's head is filled and Right's is hollow, like their stones. It returns the angle at which the line
/// stops.
double addHead(BoardCanvas& canvas, const Arc& arc, double tip, double length, Player mover) {
  const double base = tip - length / Arc::kRadius;
  const Point wing = 0.36 * (arc.at(tip) - arc.at(base)).across();
  const Ink ink = canvas.theme.inkOf(mover);
  const Line head{arc.at(tip), arc.at(base) + wing, arc.at(base) - wing};
  Box room;
  for (const Point corner : head) room.include({corner, corner});
  canvas.placer.reserve(room.grown(0.6));
  canvas.scene.add(Paths{{head},
                         Stroke::Closed,
                         {mover == Player::Left ? ink : canvas.theme.whiteStone, ink,
                          std::min(0.7, 0.07 * canvas.view.cell())}});
  return base;
}

/// A jump whose captured stone lies within the window.
struct Jump {
  Cell captured;
  Arc arc;
  double start = 0;  // These are the angles between which the arc is drawn.
  double end = 0;
};

std::vector<Jump> jumpsOf(const BoardCanvas& canvas, const Overlay::Arrow& arrow) {
  // An arc stops this angle short of the middle of a cell that holds a stone.
  constexpr double kRim = 0.41;
  if (!isDrawnAsArcs(canvas, arrow)) return {};
  const auto endAt = [&](Cell cell) {
    return Arc::kEnd - (canvas.showsStone(cell) || !canvas.shows(cell) ? kRim : 0);
  };
  const Cell step = stepOf(arrow.move);
  const Point side = sideFor(canvas, arrow);
  std::vector<Jump> jumps;
  for (Cell from = arrow.move.from; from != arrow.move.to; from = from + 2 * step) {
    if (canvas.shows(from + step))
      jumps.push_back({from + step,
                       {canvas.view.centreOf(from + step), canvas.view.wayOf(step), side},
                       -endAt(from),
                       endAt(from + 2 * step)});
  }
  return jumps;
}

void drawArcs(BoardCanvas& canvas, const Overlay::Arrow& arrow) {
  const std::vector<Jump> jumps = jumpsOf(canvas, arrow);
  if (jumps.empty()) return;
  const Player mover = arrow.mover.value();
  const Ink ink = canvas.theme.inkOf(mover);
  const bool isThreat = arrow.kind == Kind::Threat;
  Paths arcs{{},
             Stroke::Curved,
             {{}, ink, (isThreat ? 0.75 : 1) * std::min(1.2, 0.14 * canvas.view.cell()), isThreat}};
  std::vector<Point> anchors;
  for (const auto& [captured, arc, start, end] : jumps) {
    const bool isLast = captured + stepOf(arrow.move) == arrow.move.to;
    arcs.lines.push_back(
        arc.curve(start, isLast ? addHead(canvas, arc, end, end < Arc::kEnd ? 0.3 : 0.52, mover) : end));
    canvas.placer.reserve(Line{arc.at(start), arc.at(start / 2), arc.at(0), arc.at(end / 2), arc.at(end)});
    anchors.insert(anchors.end(), {arc.at(0), arc.at(start), arc.at(end)});
    markCaptured(canvas, captured, arrow, ink);
  }
  canvas.scene.add(std::move(arcs));
  if (isThreat) canvas.legend.insert(Sign::Threat);
  // A number stands by the middle of its move, and not where the next move starts.
  const Point middle = jumps[jumps.size() / 2].arc.at(0);
  std::ranges::stable_sort(anchors, {}, [&](Point anchor) { return (anchor - middle).length(); });
  canvas.captions.push_back({arrow.label, kLabelSize + 0.5, ink, std::move(anchors)});
}

/// Gives the part of a route along which no move is drawn.
Move beyondArrows(const BoardCanvas& canvas, Move route) {
  for (const Overlay::Arrow& arrow : canvas.overlay.arrows) {
    if (arrow.kind != Kind::Coming || arrow.move.from != route.from || stepOf(arrow.move) != stepOf(route))
      continue;
    route.from = Rect::spanning(route.from, route.to).contains(arrow.move.to) ? arrow.move.to : route.to;
  }
  return route;
}

}  // namespace

void drawRoutes(BoardCanvas& canvas) {
  // Routes that share a line are joined, since dashes drawn over each other would look solid.
  std::map<std::tuple<Player, bool, int>, std::vector<Rect>> lines;
  for (const auto& [route, mover] : canvas.overlay.routes) {
    const Move move = beyondArrows(canvas, route);
    if (move.from == move.to) continue;
    const bool isLevel = move.from.y == move.to.y;
    lines[{mover, isLevel, isLevel ? move.from.y : move.from.x}].push_back(
        Rect::spanning(move.from, move.to));
  }
  const double width = std::clamp(0.15 * canvas.view.cell(), 0.45, 1.3);
  PerPlayer<std::vector<Line>> drawn;
  for (auto& [key, runs] : lines) {
    std::ranges::sort(runs, {}, [](const Rect& run) { return run.low.x + run.low.y; });
    for (auto run = runs.begin(); run != runs.end();) {
      Rect whole = *run;
      for (; run != runs.end() && run->meets(whole); ++run) whole.include(*run);
      if (const auto part = visiblePart(canvas.view, {whole.low, whole.high}))
        canvas.placer.reserve(drawn[std::get<Player>(key)].emplace_back(Line{part->first, part->second}));
    }
  }
  for (const Player player : kPlayers) {
    if (!drawn[player].empty())
      canvas.legend.insert(player == Player::Left ? Sign::LeftsRoute : Sign::RightsRoute);
    canvas.scene.add(Paths{drawn[player], Stroke::Open, canvas.theme.lineOf(player, width), Role::Ground});
  }
}

void drawPointers(BoardCanvas& canvas) {
  for (const Overlay::Arrow& arrow : canvas.overlay.arrows) {
    const auto part = visiblePart(canvas.view, arrow.move);
    if (isDrawnAsArcs(canvas, arrow) || !part || arrow.move.from == arrow.move.to) continue;
    auto [from, to] = *part;
    if (canvas.showsStone(arrow.move.to))
      to = to - (0.45 * canvas.view.cell() / (to - from).length()) * (to - from);
    const Ink ink = arrow.mover ? canvas.theme.inkOf(*arrow.mover) : canvas.theme.accent;
    canvas.scene.addArrow(from, to, {{}, ink, 1.1, arrow.kind == Kind::Threat}, Role::Ground);
    canvas.placer.reserve(Line{from, to});
    // The head is about five points long and as wide.
    canvas.placer.reserve(Box::around(to - (2.7 / (to - from).length()) * (to - from), {6.5, 6.5}));
    BoardCanvas::Caption caption{arrow.label, kLabelSize + 0.5, ink, {}};
    for (const double share : {0.5, 0.35, 0.65, 0.2, 0.8})
      caption.anchors.push_back(from + share * (to - from));
    canvas.captions.push_back(std::move(caption));
  }
}

void clearWayForJumps(BoardCanvas& canvas) {
  if (canvas.overlay.gadgetStones.empty()) return;
  Paths ways{
      {}, Stroke::Curved, {{}, canvas.theme.board, std::min(4.5, 0.45 * canvas.view.cell())}, Role::Ground};
  for (const Overlay::Arrow& arrow : canvas.overlay.arrows) {
    for (const Jump& jump : jumpsOf(canvas, arrow))
      ways.lines.push_back(jump.arc.curve(jump.start, jump.end));
  }
  canvas.scene.add(std::move(ways));
}

void drawJumps(BoardCanvas& canvas) {
  for (const Overlay::Arrow& arrow : canvas.overlay.arrows) drawArcs(canvas, arrow);
}

}  // namespace konane
