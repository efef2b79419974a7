#include "layout/tap.hpp"

namespace konane {

void drawTap(const Pen& pen, Cell plug, Cell direction, int moves) {
  for (int pair = 0; pair < moves; ++pair) {
    pen.opponent(plug + (2 * pair + 1) * direction);
    pen.mover(plug + (2 * pair + 2) * direction);
  }
  pen.mover(plug + (2 * moves + 1) * direction);
}

Shape freeMoves(std::int64_t value) {
  Shape tap;
  const Pen pen(tap, value < 0 ? Player::Right : Player::Left, Gadget::Ending);
  pen.landing({0, 0});
  if (value != 0) drawTap(pen, {0, 0}, kEast, static_cast<int>(std::abs(value)));
  return tap;
}

}  // namespace konane
