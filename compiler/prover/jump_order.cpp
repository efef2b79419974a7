#include "compiler/prover/jump_order.hpp"

namespace konane {
namespace {

int along(Cell cell, Cell axis) { return cell.x * axis.x + cell.y * axis.y; }

}  // namespace

JumpOrder::JumpOrder(const Position& position) : position_(position) {
  const LiveJumps first = position.allJumps();
  const auto inColumns = std::ranges::count_if(first, [](Jump jump) { return jump % 2 == 1; });
  if (2 * inColumns > std::ssize(first)) std::swap(east_, north_);
  std::int64_t heightOfJumps = 0;
  for (const Jump jump : first) heightOfJumps += along(position.cellOf(Position::from(jump)), north_);
  std::int64_t rise = 0;
  for (Square square = 0; square < static_cast<Square>(position.size()); ++square) {
    if (isStone(position.at(square)))
      rise += std::ssize(first) * along(position.cellOf(square), north_) - heightOfJumps;
  }
  if (rise > 0) north_ = -1 * north_;
}

LiveJumps JumpOrder::sorted(LiveJumps live) const {
  if (north_ == Cell{0, 1}) return live;
  std::ranges::sort(live, {}, [&](Jump jump) {
    const Cell from = position_.cellOf(Position::from(jump));
    const Cell way = kDirections[jump & 3];
    const auto turned = std::ranges::find(kDirections, Cell{along(way, east_), along(way, north_)});
    return std::tuple(along(from, north_), along(from, east_), turned - kDirections.begin());
  });
  return live;
}

}  // namespace konane
