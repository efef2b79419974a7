// A large board has few legal jumps at any time, so the search keeps a list of them and never scans the
// board. A jump changes three cells, and only a jump that lands on one of the two it empties, or that starts
// on or passes over the one it fills, can have become legal. The border is two cells wide, so no jump needs a
// test of the edge.
#include "compiler/solver/position.hpp"

#include "konane/error.hpp"

namespace konane {
namespace {

/// Proofs are stored as offsets, so boards that share a stride can share proofs.
int strideFor(const Board& board) {
  // This is wider than any board of day 3. Widening a very tall board would waste too much memory.
  constexpr int kSharedStride = 328;
  constexpr int kTallBoard = 1000;
  const int needed = board.width() + 4;
  return board.height() < kTallBoard ? std::max(needed, kSharedStride) : needed;
}

void insertOnce(Jump jump, LiveJumps& live) {
  const auto place = std::lower_bound(live.begin(), live.end(), jump);
  if (place == live.end() || *place != jump) live.insert(place, jump);
}

}  // namespace

Position::Position(const Board& board) : Position(board, strideFor(board)) {}

Position::Position(const Board& board, int stride) : stride_(stride), steps_{1, stride_, -1, -stride_} {
  const std::int64_t size = std::int64_t{stride_} * (board.height() + 2 * kBorder);
  if (size > INT32_MAX / 8) throw Error(LimitKind::Size, "the board is too large to solve");
  cells_.assign(size, Content::Blocked);
  boundsOf(board).forEach([&](Cell cell) { cells_[squareOf(cell)] = board.at(cell); });
}

LiveJumps Position::allJumps() const {
  LiveJumps jumps;
  for (Square square = 0; square < std::ssize(cells_); ++square) {
    if (!isStone(at(square))) continue;
    for (Jump jump = 4 * square; jump < 4 * square + 4; ++jump) {
      if (isLegal(jump)) jumps.push_back(jump);
    }
  }
  return jumps;
}

void Position::play(Jump jump, LiveJumps& live) {
  const Square landing = to(jump);
  cells_[landing] = mover(jump);
  cells_[from(jump)] = cells_[over(jump)] = Content::Empty;
  played_.push_back(jump);

  live.erase(std::remove_if(live.begin(), live.end(), [&](Jump old) { return !isLegal(old); }), live.end());
  for (int direction = 0; direction < 4; ++direction) {
    const int step = steps_[direction];
    for (const Square start : {from(jump) - 2 * step, over(jump) - 2 * step, landing - step, landing}) {
      if (const Jump fresh = 4 * start + direction; isLegal(fresh)) insertOnce(fresh, live);
    }
  }
}

void Position::mark(Jump jump, Marks& marks) const {
  for (const Square square : {from(jump), over(jump), to(jump)}) marks.push_back({square, bitOf(at(square))});
}

void Position::takeBack() {
  const Jump jump = played_.back();
  played_.pop_back();
  const Content colour = at(to(jump));
  cells_[from(jump)] = colour;
  cells_[over(jump)] = opposite(colour);
  cells_[to(jump)] = Content::Empty;
}

}  // namespace konane
