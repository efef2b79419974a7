// In the pictures M is a stone of the player whose lane it is, O is one of the opponent's, and + is a cell on
// which a stone may land. Every M is on a cell with an even sum of coordinates, and every O on an odd one.
#include "layout/checkerboard/parts.hpp"

namespace konane::checkerboard {
namespace {

/// A jump at an end of an arm wins the whole arm. So its punishment makes up for that, and for the swing too.
int punishmentAtArm(int swing) { return 2 * swing + 2; }

/// Draws a lane on which the mover can land between two stones, anywhere from `first` to the row `last`. It
/// ends in stairs that lead toward -u, and is worth `moves` in all.
void drawCollector(const Pen& pen, Cell first, int last, int moves) {
  pen.picture(first - Cell{0, 2}, {"O", "+"});
  for (Cell stop = first; stop.y <= last; stop.y += 2) pen.picture(stop - Cell{1, 0}, {".O", "++"});
  drawStairs(pen.within({{first.x, last + 2}, kWest, kNorth}), moves - 1);
}

}  // namespace

void drawStairs(const Pen& pen, int moves) {
  Frame step;
  for (int move = 0; move < moves; ++move) {
    pen.within(step).picture({-2, 0}, {"+O+O+"});
    step = step(Frame{{2, 0}, kNorth, kEast});
  }
}

void drawArm(const Pen& pen, Cell first, int enemyStones) {
  pen.mover(first);
  for (int pair = 0; pair < enemyStones; ++pair) pen.picture(first + Cell{0, 2 * pair + 1}, {"M", "O"});
}

int drawWindow(const Pen& pen, int swing) {
  const int farEnd = 2 * swing + 9;
  for (int row = 3; row <= farEnd; row += 2) pen.as(Gadget::Lane).picture({0, row - 1}, {"O", "+"});
  const Pen window = pen.as(Gadget::Window);
  window.mover({2, 4});
  drawArm(window, {2, 6}, swing + 1);
  const Pen guard = pen.as(Gadget::Guard);
  for (const int row : {3, 5, farEnd}) guard.picture({-2, row}, {"O+.++M+"});
  drawCollector(guard, {-3, 3}, farEnd, punishmentAtArm(swing));
  guard.landing({1, farEnd + 2});
  return farEnd + 1;
}

void drawFork(const Pen& pen, int swing) {
  const int farEnd = 2 * swing + 3;
  pen.as(Gadget::Switch).picture({0, 0}, {"+OM"});
  drawArm(pen.as(Gadget::Switch).swapped(), {-1, 0}, swing + 1);
  const Pen guard = pen.as(Gadget::Guard);
  guard.picture({-5, farEnd}, {"M+M++O+"});
  // The last stone of the lane that leads here guards the near end. It must not have to capture a mover who
  // stops just short of it, so another stone does.
  guard.picture({-5, -4}, {"...+....",  //
                           "M+M++.+.",  //
                           "..+M+.O+",  //
                           "..M.....",  //
                           "..+....."});
  drawCollector(guard.swapped(), {-6, -1}, farEnd, punishmentAtArm(swing));
}

void drawBandedLane(const Pen& pen, int lastStop, int swing) {
  const Pen band = pen.as(Gadget::RubberBand);
  for (int stop = 2; stop <= lastStop; stop += 2) {
    if (stop > 2) pen.as(Gadget::Lane).opponent({0, stop - 1});
    band.picture({-2, stop}, {"M++O+"});
  }
  drawCollector(band.swapped(), {-3, 2}, lastStop, swing + 1);
}

}  // namespace konane::checkerboard
