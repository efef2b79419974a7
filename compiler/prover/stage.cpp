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
    : position_(board, strideFor(board)), footprints_(position_), placeOfTile_(footprints_.tileCount()) {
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

Stage::Run::Run(Stage& stage, Jump first, const LiveJumps& live)
    : stage_(stage),
      first_(first),
      step_(stage.position_.steps()[first & 3]),
      own_(stage.position_.mover(first)),
      live_(live) {
  stage.isLegal(first);
  stage.change(cell(0), Content::Empty, live_);
}

Stage::Run::~Run() {
  // An exception may have left the stone standing.
  stage_.put(cell(2 * jumps_), Content::Empty);
  for (int jump = 0; jump < jumps_; ++jump) stage_.put(cell(2 * jump + 1), opposite(own_));
  stage_.put(cell(0), own_);
}

void Stage::Run::takeBackTo(int jumps, std::span<const Jump> live) {
  while (jumps_ > jumps) stage_.put(cell(2 * --jumps_ + 1), opposite(own_));
  live_.assign(live.begin(), live.end());
}

void Stage::put(Square square, Content content) {
  const auto code = [&](Content held) {
    return isStone(held) ? mixBits(4 * static_cast<std::uint64_t>(square) + static_cast<unsigned>(held)) : 0;
  };
  hash_ ^= code(position_.at(square)) ^ code(content);
  position_.put(square, content);
  footprints_.put(square, content);
}

void Stage::change(Square square, Content content, LiveJumps& live) {
  put(square, content);
  Touch& touch = touchAt(square);
  touch.seen |= footprints_.bitOf(square);
  touch.changed |= footprints_.bitOf(square);
  // Only a jump that starts within two rows can pass through the cell. The cells of all have been seen.
  const auto near = std::lower_bound(live.begin(), live.end(), 4 * (square - 2 * position_.stride()));
  const auto far = std::lower_bound(near, live.end(), 4 * (square + 2 * position_.stride() + 1));
  live.erase(std::remove_if(near, far, [&](Jump jump) { return !position_.isLegal(jump); }), far);
  for (int direction = 0; direction < 4; ++direction) {
    for (int back = content == Content::Empty ? 2 : 0; back <= (content == Content::Empty ? 2 : 1); ++back) {
      const Jump jump = 4 * (square - back * position_.steps()[direction]) + direction;
      if (isLegal(jump)) live.insert(std::lower_bound(live.begin(), live.end(), jump), jump);
    }
  }
}

void Stage::keepAsSeenFrom(std::size_t mark) {
  for (Entry& entry : std::span(trail_).subspan(mark)) {
    entry.touch.changed = 0;
    entry.footprint = footprints_.unchanged(entry.footprint);
  }
}

FootprintId Stage::footprintFrom(std::size_t mark) {
  touches_.clear();
  used_.clear();
  for (const auto& [touch, footprint] : std::span(trail_).subspan(mark)) {
    if (footprint != FootprintId::Empty && (used_.empty() || used_.back() != footprint))
      used_.push_back(footprint);
    if (touch.seen == 0) continue;
    std::uint32_t& place = placeOfTile_[touch.tile];
    if (place == 0) {
      touches_.push_back({touch.tile});
      place = touches_.size();
    }
    touches_[place - 1].seen |= touch.seen;
    touches_[place - 1].changed |= touch.changed;
  }
  for (const Touch& touch : touches_) placeOfTile_[touch.tile] = 0;
  std::ranges::sort(touches_, {}, &Touch::tile);
  const FootprintId whole = footprints_.unite(touches_, used_);
  forgetFrom(mark);
  trail_.push_back({{}, whole});
  return whole;
}

bool Stage::reuse(FootprintId footprint) {
  if (!footprints_.agrees(footprint)) return false;
  trail_.push_back({{}, footprint});
  return true;
}

}  // namespace konane
