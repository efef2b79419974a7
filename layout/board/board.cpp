#include "layout/board/board.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/text.hpp"
#include "layout/board/board_text.hpp"

namespace konane {

Board::Board(int width, int height) : width_(width), height_(height) {
  if (width < 0 || height < 0) refuse(fmt::format("a board cannot be {} x {}", width, height));
  if (boundsOf(*this).area() > kMaxCells) {
    throw Error(LimitKind::Size, fmt::format("a board of {} x {} has more than {}", width, height,
                                             counted(kMaxCells, "cell")));
  }
  cells_.resize(boundsOf(*this).area());
}

Board::Board(Board&& other) noexcept { *this = std::move(other); }

Board& Board::operator=(Board&& other) noexcept {
  width_ = std::exchange(other.width_, 0);
  height_ = std::exchange(other.height_, 0);
  cells_ = std::exchange(other.cells_, {});
  return *this;
}

void Board::set(Cell cell, Content content) {
  if (!contains(cell)) requireOnBoard(*this, cell);
  cells_[indexOf(cell)] = content;
}

int Board::stoneCount() const { return static_cast<int>(std::ranges::count_if(cells_, isStone)); }

bool Board::isCheckerboard() const {
  std::array<bool, 2> parityUsed{};
  boundsOf(*this).forEach([&](Cell cell) {
    if (isStone(at(cell))) parityUsed[(cell.x + cell.y + (at(cell) == Content::Black ? 1 : 0)) % 2] = true;
  });
  return !(parityUsed[0] && parityUsed[1]);
}

Rect stoneBoundsOf(const Board& board) {
  Rect stones;
  boundsOf(board).forEach([&](Cell cell) {
    if (isStone(board.at(cell))) stones.include(cell);
  });
  return stones;
}

Board cropped(const Board& board, const Rect& window) {
  Board result(window.width(), window.height());
  window.intersection(boundsOf(board)).forEach([&](Cell cell) {
    if (board.at(cell) != Content::Empty) result.set(cell - window.low, board.at(cell));
  });
  return result;
}

Board transformed(const Board& board, const Frame& symmetry) {
  const Rect image = symmetry(boundsOf(board));
  Board result(image.width(), image.height());
  boundsOf(board).forEach([&](Cell cell) { result.set(symmetry(cell) - image.low, board.at(cell)); });
  return result;
}

Board negated(Board board) {
  boundsOf(board).forEach([&](Cell cell) { board.set(cell, opposite(board.at(cell))); });
  return board;
}

void paste(Board& board, const Board& part, Cell corner) {
  boundsOf(part).forEach([&](Cell cell) { board.set(corner + cell, part.at(cell)); });
}

}  // namespace konane
