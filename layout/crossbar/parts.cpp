// Each part is drawn as it stands in the manual's figures: M is a stone of the pen's mover, O is one of the
// opponent's, and + is a cell on which a stone may land. docs/crossbar.md says what each is for.
#include "layout/crossbar/parts.hpp"

namespace konane::crossbar {
namespace {

void drawTapIfAny(const Pen& pen, Cell plug, Cell direction, std::int64_t moves) {
  if (moves > 0) drawTap(pen, plug, direction, static_cast<int>(moves));
}

}  // namespace

void drawSwitch(const Pen& pen, int swing, bool hasColumn) {
  pen.as(Gadget::FocalPoint).picture({0, 0}, {"+O"});
  const Pen lever = pen.as(Gadget::Switch);
  lever.picture({1, -3}, {"O.",  //
                          "O.",  //
                          "M.",  //
                          "..",  //
                          "O.",  //
                          "MM",  //
                          "M."});
  drawTap(lever, {1, -2}, kWest, swing);
  // These keep the column's last stone, on (0, 1), and the stone beside it from capturing each other.
  if (hasColumn) lever.picture({-1, 1}, {"O..M"});
}

std::int64_t switchStones(std::int64_t swing, bool hasColumn) {
  return 8 + tapStones(swing) + (hasColumn ? 2 : 0);
}

void drawWindowOpening(const Pen& pen, int depth) {
  const Pen window = pen.as(Gadget::Window);
  drawTap(window.swapped(), {0, 0}, kNorth, depth);
  window.opponent({0, -1});
}

void drawWindowRepayment(const Pen& pen, int depth) {
  // This tap stands beside a column, so it ends in the column's colour.
  const Pen window = pen.as(Gadget::Window);
  for (int v = 1; v <= 2 * depth; v += 2) window.picture({0, v}, {"M", "O"});
  window.picture({0, 2 * depth + 1}, {"O", "O"});
}

std::int64_t windowStones(std::int64_t depth) { return 2 * (tapStones(depth) + 1); }

std::int64_t Ending::stones() const {
  if (ready) return ready->stones + (own == 0 ? 0 : 2 + tapStones(own));
  if (!other) return own == 0 ? 0 : 2 + tapStones(own - 1);
  return 1 + tapStones(std::min(own, *other)) + (own == *other ? 0 : 2 + tapStones(own - *other - 1));
}

std::int64_t Ending::inward() const {
  if (ready) return std::max(-ready->bounds.low.x, own > 0 ? 2 : 0);
  return other ? 1 : own > 0 ? 2 : 0;
}

std::int64_t Ending::outward() const {
  if (ready) return std::max<std::int64_t>(ready->bounds.high.x, tapStones(own));
  return other ? 2 + tapStones(own - *other - 1) : inward();
}

std::int64_t Ending::upward() const {
  if (ready) return own > 0 ? 4 : -ready->bounds.low.y;
  return !other || own == *other ? 0 : own > *other ? 2 : 1;
}

bool suitsColumn(const Shape& ready) { return ready.bounds.low.y >= -1; }

void drawEnding(const Pen& pen, const Ending& ending) {
  const Pen end = pen.as(Gadget::Ending);
  end.landing({0, 0});
  if (ending.ready) {
    end.within({{}, kEast, kSouth}).copy(*ending.ready);
    // A stop before the tap's plug is captured from the side, so that the plug stays. A stop after it is
    // captured by a stone that lands on the plug's cell.
    if (ending.own > 0) end.picture({-2, 4}, {"OO++"});
    return drawTapIfAny(end, {0, 3}, kEast, ending.own);
  }
  if (!ending.other) {
    if (ending.own > 0) end.picture({-2, 0}, {"+O+O+"});
    return drawTapIfAny(end, {-1, 0}, kSouth, ending.own - 1);
  }
  // Either player's capture unplugs what the two options have in common.
  end.picture({-1, 0}, {"++O+"});
  drawTapIfAny(end, {1, 0}, kSouth, std::min(ending.own, *ending.other));
  if (ending.own > *ending.other) end.picture({2, -2}, {"+", "O", "+", "O", "+"});
  drawTapIfAny(end, {2, 1}, kEast, ending.own - *ending.other - 1);
  if (ending.own < *ending.other) end.picture({-1, -2}, {"+", "+", "M", "M"});
}

}  // namespace konane::crossbar
