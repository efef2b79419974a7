#pragma once

#include <span>
#include <utility>

#include "compiler/solver/position.hpp"

namespace konane {

/// So many jumps, of which the first is given. A move in the target has none.
struct BoardMove {
  Jump first = 0;
  int jumps = 0;
};

/// What a proof has seen and changed in one square of 8 x 8 cells, with one bit for each cell.
struct Touch {
  std::uint32_t tile = 0;
  std::uint64_t seen = 0;
  std::uint64_t changed = 0;
};

/// The same, with the stones that stood there when the proof began.
struct Evidence : Touch {
  std::uint64_t black = 0;
  std::uint64_t white = 0;
};

/// The board on which the prover plays. It looks at the same cells as the checker will, and keeps a trail of
/// them, so that the prover knows where a lemma may be reused and whether two lemmas are independent.
class Stage {
 public:
  explicit Stage(const Board& board);

  /// Sets up another position of the same size, with an empty trail.
  void show(const Board& board);

  Position& position() { return position_; }
  /// Tells different arrangements of the stones apart, but for a chance of 2^-64.
  [[nodiscard]] std::uint64_t hash() const { return hash_; }

  /// Hashes the live jumps and the cells around them.
  [[nodiscard]] std::uint64_t keyOf(const LiveJumps& live) const;
  [[nodiscard]] Square landingOf(BoardMove move) const {
    return Position::from(move.first) + 2 * move.jumps * position_.steps()[move.first & 3];
  }

  /// Marks the present end of the trail.
  std::size_t mark() { return barrier_ = trail_.size(); }
  /// Drops the trail after a mark, since an attempt that failed is no part of the proof.
  void forgetFrom(std::size_t mark) { trail_.resize(barrier_ = mark); }
  /// Keeps the trail after a mark as cells that were only seen.
  void keepAsSeenFrom(std::size_t mark) {
    for (Touch& touch : std::span(trail_).subspan(mark)) touch.changed = 0;
  }
  /// Gives the trail after a mark, with one entry for each tile, and leaves it in that form.
  std::vector<Evidence> evidenceFrom(std::size_t mark);
  /// If the cells that were seen have the same contents now, this adds them to the trail and gives true.
  bool reuse(std::span<const Evidence> evidence);
  /// Says whether the trail between two marks, and the trail after them, leave each other's cells alone.
  bool areApart(std::size_t first, std::size_t second);

  void lookAt(const LiveJumps& live) {
    for (const Jump jump : live) isLegal(jump);
  }

  static constexpr int kEveryStop = 0;
  static constexpr int kLastStop = -1;

  /// Plays each move that starts with `first`, or only the one of `wanted` jumps. Calls `visit(jumps, live
  /// jumps)` after each, until that gives false, and then restores the board. Says whether `visit` always
  /// gave true.
  template <typename Visit>
  bool forEachStop(Jump first, LiveJumps live, int wanted, Visit visit) {
    Run run(*this, first);
    change(Position::from(first), Content::Empty, live);
    for (bool goesOn = true; goesOn;) {
      change(run.cell(2 * ++run.jumps - 1), Content::Empty, live);
      const Square landing = run.cell(2 * run.jumps);
      goesOn = run.jumps != wanted && look(landing + run.step) == opposite(run.own) &&
               look(landing + 2 * run.step) == Content::Empty;
      if (goesOn && wanted != kEveryStop) continue;
      LiveJumps afterStop = live;
      change(landing, run.own, afterStop);
      if (!visit(run.jumps, afterStop)) return false;
      put(landing, Content::Empty);
    }
    return true;
  }

 private:
  /// A stone on its way. When it ends, it puts back all that the stone has changed.
  struct Run {
    Run(Stage& where, Jump first)
        : stage(where),
          start(Position::from(first)),
          step(where.position_.steps()[first & 3]),
          own(where.position_.mover(first)) {
      where.isLegal(first);
    }
    ~Run();
    Run(const Run&) = delete;
    Run& operator=(const Run&) = delete;
    [[nodiscard]] Square cell(int steps) const { return start + steps * step; }

    Stage& stage;
    Square start;
    int step;
    Content own;
    int jumps = 0;
  };

  struct Tile {
    std::uint64_t black = 0;
    std::uint64_t white = 0;
    std::uint64_t seen = 0;  // These two are scratch space, and are 0 between calls.
    std::uint64_t changed = 0;
  };

  [[nodiscard]] std::uint32_t tileOf(Square square) const {
    return (square >> (rowBits_ + 3) << (rowBits_ - 3)) + ((square & (position_.stride() - 1)) >> 3);
  }
  [[nodiscard]] std::uint64_t bitOf(Square square) const {
    return std::uint64_t{1} << ((square >> rowBits_ & 7) * 8 + (square & 7));
  }

  Touch& touchAt(Square square) {
    const std::uint32_t tile = tileOf(square);
    return trail_.size() > barrier_ && trail_.back().tile == tile ? trail_.back()
                                                                  : trail_.emplace_back(Touch{tile});
  }
  Content look(Square square) {
    touchAt(square).seen |= bitOf(square);
    return position_.at(square);
  }
  bool isLegal(Jump jump) {
    const Content over = look(position_.over(jump));
    return isStone(over) && look(Position::from(jump)) == opposite(over) &&
           look(position_.to(jump)) == Content::Empty;
  }
  void put(Square square, Content content);
  void change(Square square, Content content, LiveJumps& live);

  Position position_;
  int rowBits_;
  std::vector<Tile> tiles_;
  std::vector<Touch> trail_;
  std::size_t barrier_ = 0;  // An entry before this belongs to an outer proof, and may not grow.
  std::uint64_t hash_ = 0;
};

}  // namespace konane
