#pragma once

#include "compiler/prover/footprint_store.hpp"

namespace konane {

/// So many jumps, of which the first is given. A move in the target has none.
struct BoardMove {
  Jump first = 0;
  int jumps = 0;
};

/// The board on which the prover plays. It looks at the same cells as the checker will, and keeps a *trail*
/// of them, from which each lemma gets its footprint.
class Stage {
 public:
  explicit Stage(const Board& board);

  /// Sets up another position of the same size, with an empty trail.
  void show(const Board& board);

  Position& position() { return position_; }
  FootprintStore& footprints() { return footprints_; }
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
  void keepAsSeenFrom(std::size_t mark);
  /// Gives the footprint of the trail after a mark, and leaves that in its place.
  FootprintId footprintFrom(std::size_t mark);
  /// If the footprint's cells have the same contents now, this adds it to the trail and gives true.
  bool reuse(FootprintId footprint);

  void lookAt(const LiveJumps& live) {
    for (const Jump jump : live) isLegal(jump);
  }

  /// A stone that is making a move, and is off the board until it stops. The board is restored at its end.
  class Run {
   public:
    /// Lifts the stone.
    Run(Stage& stage, Jump first, const LiveJumps& live);
    ~Run();
    Run(const Run&) = delete;
    Run& operator=(const Run&) = delete;

    [[nodiscard]] const LiveJumps& live() const { return live_; }
    [[nodiscard]] BoardMove move() const { return {first_, jumps_}; }
    [[nodiscard]] Jump next() const { return first_ + 8 * jumps_ * step_; }
    bool canJump() {
      return stage_.look(cell(2 * jumps_ + 1)) == opposite(own_) &&
             stage_.look(cell(2 * jumps_ + 2)) == Content::Empty;
    }
    void jump() { stage_.change(cell(2 * ++jumps_ - 1), Content::Empty, live_); }
    /// Takes back all but so many jumps. The caller gives the jumps that were live then.
    void takeBackTo(int jumps, std::span<const Jump> live);

    /// Sets the stone down, gives what `visit` makes of the jumps that are then live, and lifts it again.
    template <typename Visit>
    auto stop(Visit visit) {
      LiveJumps afterStop = live_;
      stage_.change(cell(2 * jumps_), own_, afterStop);
      auto result = visit(afterStop);
      stage_.put(cell(2 * jumps_), Content::Empty);
      return result;
    }

   private:
    [[nodiscard]] Square cell(int steps) const { return Position::from(first_) + steps * step_; }

    Stage& stage_;
    Jump first_;
    int step_;
    Content own_;
    LiveJumps live_;
    int jumps_ = 0;
  };

  static constexpr int kEveryStop = 0;
  static constexpr int kLastStop = -1;

  /// Plays each move that starts with `first`, or only the one of `wanted` jumps. Calls `visit(jumps, live
  /// jumps)` after each, until that gives false, and then restores the board. Says whether `visit` always
  /// gave true.
  template <typename Visit>
  bool forEachStop(Jump first, const LiveJumps& live, int wanted, Visit visit) {
    Run run(*this, first, live);
    for (bool goesOn = true; goesOn;) {
      run.jump();
      const int jumps = run.move().jumps;
      goesOn = jumps != wanted && run.canJump();
      if (goesOn && wanted != kEveryStop) continue;
      if (!run.stop([&](const LiveJumps& next) -> bool { return visit(jumps, next); })) return false;
    }
    return true;
  }

 private:
  /// This has what was seen in one tile, or the footprint of a lemma that was used, or both.
  struct Entry {
    Touch touch;
    FootprintId footprint{};
  };

  Touch& touchAt(Square square) {
    const std::uint32_t tile = footprints_.tileOf(square);
    if (trail_.size() > barrier_ && trail_.back().touch.tile == tile) return trail_.back().touch;
    return trail_.emplace_back(Entry{{tile}}).touch;
  }
  Content look(Square square) {
    touchAt(square).seen |= footprints_.bitOf(square);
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
  FootprintStore footprints_;
  std::vector<Entry> trail_;
  std::size_t barrier_ = 0;  // No cell is added to an entry before this, which is from before the last mark.
  std::uint64_t hash_ = 0;

  // These are scratch space for `footprintFrom`. The first has 1 more than each tile's index in the second.
  std::vector<std::uint32_t> placeOfTile_;
  std::vector<Touch> touches_;
  std::vector<FootprintId> used_;
};

}  // namespace konane
