#include "layout/board/board.hpp"

#include <fmt/core.h>

#include "layout/base/text.hpp"

namespace konane {

Board::Board(int width, int height) : width_(width), height_(height) {
  if (bounds().area() > kMaxCells) {
    throw Error(ErrorKind::Limit, fmt::format("a board of {} x {} has more than {}", width, height,
                                              counted(kMaxCells, "cell")));
  }
  cells_.resize(bounds().area());
}

int Board::stoneCount() const { return static_cast<int>(std::ranges::count_if(cells_, isStone)); }

Rect Board::stoneBounds() const {
  Rect stones;
  bounds().forEach([&](Cell cell) {
    if (isStone(at(cell))) stones.include(cell);
  });
  return stones;
}

bool Board::isCheckerboard() const {
  std::array<bool, 2> parityUsed{};
  bounds().forEach([&](Cell cell) {
    if (isStone(at(cell))) parityUsed[(cell.x + cell.y + (at(cell) == Content::Black ? 1 : 0)) % 2] = true;
  });
  return !(parityUsed[0] && parityUsed[1]);
}

Board Board::cropped(const Rect& window) const {
  Board result(window.width(), window.height());
  window.intersection(bounds()).forEach([&](Cell cell) { result.set(cell - window.low, at(cell)); });
  return result;
}

Board Board::transformed(const Frame& symmetry) const {
  const Rect image = symmetry(bounds());
  Board result(image.width(), image.height());
  bounds().forEach([&](Cell cell) { result.set(symmetry(cell) - image.low, at(cell)); });
  return result;
}

Board Board::negated() const {
  Board result = *this;
  for (Content& content : result.cells_) content = opposite(content);
  return result;
}

void Board::paste(const Board& other, Cell corner) {
  other.bounds().forEach([&](Cell cell) { set(corner + cell, other.at(cell)); });
}

}  // namespace konane
