// The stage follows the rules of docs/proofs.md for which jumps are live and which cells are looked at. If it
// looked at fewer cells than the checker, the checker would refuse a proof. It could never make it accept a
// wrong one.
#include "compiler/prover/stage.hpp"

#include <bit>

#include "base/hash.hpp"

namespace konane {
namespace {

/// A row of a power of 2 cells lets a square's tile be found by shifts.
int strideFor(const Board& board) {
  return static_cast<int>(std::bit_ceil(std::max(board.width() + 2U * Position::kBorder, 8U)));
}

}  // namespace

Stage::Stage(const Board& board)
    : position_(board, strideFor(board)),
      rowBits_(std::countr_zero(static_cast<unsigned>(position_.stride()))),
      tiles_(tileOf(static_cast<Square>(position_.size()) - 1) + 1) {
  for (Square square = 0; square < static_cast<Square>(position_.size()); ++square) {
    if (isStone(position_.at(square))) put(square, position_.at(square));
  }
}

void Stage::show(const Board& board) {
  forgetFrom(0);
  boundsOf(board).forEach([&](Cell cell) {
    const Square square = position_.squareOf(cell);
    if (position_.at(square) != board.at(cell)) put(square, board.at(cell));
  });
}

std::uint64_t Stage::keyOf(const LiveJumps& live) const {
  std::uint64_t key = 0;
  for (const Jump jump : live)
    key = combineHash(key, static_cast<std::uint64_t>(jump) << 18 |
                               position_.neighbours(Position::from(jump)) << 8 |
                               position_.neighbours(position_.to(jump)));
  return key;
}

Stage::Run::~Run() {
  stage.put(cell(2 * jumps), Content::Empty);
  for (int jump = 0; jump < jumps; ++jump) stage.put(cell(2 * jump + 1), opposite(own));
  stage.put(start, own);
}

void Stage::put(Square square, Content content) {
  const auto code = [&](Content held) {
    return mixBits(4 * static_cast<std::uint64_t>(square) + static_cast<unsigned>(held));
  };
  hash_ ^= code(position_.at(square)) ^ code(content);
  position_.put(square, content);
  Tile& tile = tiles_[tileOf(square)];
  const std::uint64_t bit = bitOf(square);
  tile.black = (tile.black & ~bit) | (content == Content::Black ? bit : 0);
  tile.white = (tile.white & ~bit) | (content == Content::White ? bit : 0);
}

void Stage::change(Square square, Content content, LiveJumps& live) {
  put(square, content);
  Touch& touch = touchAt(square);
  touch.seen |= bitOf(square);
  touch.changed |= bitOf(square);
  live.erase(std::remove_if(live.begin(), live.end(), [&](Jump jump) { return !isLegal(jump); }), live.end());
  for (int direction = 0; direction < 4; ++direction) {
    for (int back = content == Content::Empty ? 2 : 0; back <= (content == Content::Empty ? 2 : 1); ++back) {
      const Jump jump = 4 * (square - back * position_.steps()[direction]) + direction;
      if (!isLegal(jump)) continue;
      const auto place = std::lower_bound(live.begin(), live.end(), jump);
      if (place == live.end() || *place != jump) live.insert(place, jump);
    }
  }
}

std::vector<Evidence> Stage::evidenceFrom(std::size_t mark) {
  std::size_t kept = mark;
  for (std::size_t index = mark; index < trail_.size(); ++index) {
    const Touch touch = trail_[index];
    Tile& tile = tiles_[touch.tile];
    if (tile.seen == 0) trail_[kept++].tile = touch.tile;
    tile.seen |= touch.seen;
    tile.changed |= touch.changed;
  }
  trail_.resize(barrier_ = kept);
  std::vector<Evidence> evidence;
  evidence.reserve(kept - mark);
  for (Touch& touch : std::span(trail_).subspan(mark)) {
    Tile& tile = tiles_[touch.tile];
    touch.seen = std::exchange(tile.seen, 0);
    touch.changed = std::exchange(tile.changed, 0);
    evidence.push_back({touch, tile.black, tile.white});
  }
  return evidence;
}

bool Stage::reuse(std::span<const Evidence> evidence) {
  const auto agrees = [&](const Evidence& old) {
    return (((tiles_[old.tile].black ^ old.black) | (tiles_[old.tile].white ^ old.white)) & old.seen) == 0;
  };
  if (!std::ranges::all_of(evidence, agrees)) return false;
  trail_.insert(trail_.end(), evidence.begin(), evidence.end());
  return true;
}

bool Stage::areApart(std::size_t first, std::size_t second) {
  std::span<const Touch> marked = std::span(trail_).subspan(first, second - first);
  std::span<const Touch> tested = std::span(trail_).subspan(second);
  if (marked.size() > tested.size()) std::swap(marked, tested);
  for (const Touch& touch : marked) {
    tiles_[touch.tile].seen |= touch.seen;
    tiles_[touch.tile].changed |= touch.changed;
  }
  const bool apart = std::ranges::none_of(tested, [&](const Touch& touch) {
    return ((touch.changed & tiles_[touch.tile].seen) | (touch.seen & tiles_[touch.tile].changed)) != 0;
  });
  for (const Touch& touch : marked) tiles_[touch.tile].seen = tiles_[touch.tile].changed = 0;
  return apart;
}

}  // namespace konane
