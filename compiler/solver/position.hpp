#pragma once

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <climits>

#include "layout/board/board.hpp"

namespace konane {

/// A cell's index in a `Position`.
using Square = std::int32_t;

/// A jump is 4 times the square that it leaves, plus its direction.
using Jump = std::int32_t;

/// The legal jumps that a search is concerned with, sorted. Others lie dormant until a move disturbs them.
using LiveJumps = boost::container::small_vector<Jump, 10>;

/// A square that a proof changes, and the contents that it gives it, one bit for each.
struct Mark {
  Square square;
  std::uint8_t contents;
};
using Marks = std::vector<Mark>;

constexpr std::uint8_t bitOf(Content content) { return 1U << static_cast<unsigned>(content); }

/// A board of any size that is played on in place, with a border of blocked cells.
class Position {
 public:
  /// So many blocked cells surround the board.
  static constexpr int kBorder = 2;

  explicit Position(const Board& board);
  /// `stride` is the distance between rows, which must leave room for the border.
  Position(const Board& board, int stride);

  [[nodiscard]] int stride() const { return stride_; }
  [[nodiscard]] std::size_t size() const { return cells_.size(); }
  [[nodiscard]] Content at(Square square) const { return cells_[square]; }
  [[nodiscard]] Square squareOf(Cell cell) const { return (cell.y + kBorder) * stride_ + cell.x + kBorder; }
  [[nodiscard]] Cell cellOf(Square square) const {
    return {square % stride_ - kBorder, square / stride_ - kBorder};
  }
  [[nodiscard]] const std::array<int, 4>& steps() const { return steps_; }

  static Square from(Jump jump) { return jump >> 2; }
  [[nodiscard]] Square over(Jump jump) const { return from(jump) + steps_[jump & 3]; }
  [[nodiscard]] Square to(Jump jump) const { return from(jump) + 2 * steps_[jump & 3]; }
  /// Gives the same stone's next jump in the same direction.
  [[nodiscard]] Jump onward(Jump jump) const { return jump + 8 * steps_[jump & 3]; }
  [[nodiscard]] Content mover(Jump jump) const { return at(from(jump)); }

  [[nodiscard]] bool isLegal(Jump jump) const {
    // Only black (1) and white (2) have the product 2.
    return static_cast<int>(mover(jump)) * static_cast<int>(at(over(jump))) == 2 &&
           at(to(jump)) == Content::Empty;
  }
  [[nodiscard]] LiveJumps allJumps() const;
  [[nodiscard]] bool canBeCaptured(Square square, const LiveJumps& live) const {
    return std::ranges::any_of(live, [&](Jump jump) { return over(jump) == square; });
  }
  /// Counts the jumps of the longest move that starts with a legal one, up to `most`.
  [[nodiscard]] int lengthOfRun(Jump first, int most = INT_MAX) const {
    int length = 1;
    for (Jump jump = onward(first);
         length < most && at(over(jump)) == at(over(first)) && at(to(jump)) == Content::Empty;
         jump = onward(jump))
      ++length;
    return length;
  }

  void put(Square square, Content content) { cells_[square] = content; }

  /// Plays a legal jump. `live` loses the jumps that it stops and gains every legal one that it touches.
  void play(Jump jump, LiveJumps& live);
  /// Adds what a jump that was just played has changed.
  void mark(Jump jump, Marks& marks) const;

  /// Says whether `surroundings` may be asked of this index.
  [[nodiscard]] bool isInner(Square square) const {
    return square >= kBorder * stride_ && square < static_cast<Square>(cells_.size()) - kBorder * stride_;
  }
  /// Packs the contents of all cells that share a jump with the square.
  [[nodiscard]] std::uint32_t surroundings(Square square) const {
    const auto bits = [&](int offset, int shift) {
      return static_cast<std::uint32_t>(at(square + offset)) << shift;
    };
    return bits(-2, 0) | bits(-1, 2) | bits(0, 4) | bits(1, 6) | bits(2, 8) | bits(-2 * stride_, 10) |
           bits(-stride_, 12) | bits(stride_, 14) | bits(2 * stride_, 16);
  }

  /// Packs the contents of the four cells beside the square.
  [[nodiscard]] std::uint32_t neighbours(Square square) const {
    std::uint32_t packed = 0;
    for (const int step : steps_) packed = packed << 2 | static_cast<std::uint32_t>(at(square + step));
    return packed;
  }

  /// Takes back, when it ends, the jumps played during its life.
  class Excursion {
   public:
    explicit Excursion(Position& position) : position_(position), played_(position.played_.size()) {}
    ~Excursion() {
      while (position_.played_.size() > played_) position_.takeBack();
    }
    Excursion(const Excursion&) = delete;
    Excursion& operator=(const Excursion&) = delete;

   private:
    Position& position_;
    std::size_t played_;
  };

  /// Calls `visit(last jump, count of jumps, live jumps)` after each stop of the move that opens with
  /// `first`.
  template <typename Visit>
  void forEachStop(Jump first, LiveJumps live, Visit visit) {
    const Excursion excursion(*this);
    int count = 0;
    for (Jump jump = first; isLegal(jump); jump = onward(jump)) {
      play(jump, live);
      visit(jump, ++count, live);
    }
  }

 private:
  void takeBack();

  int stride_;
  std::array<int, 4> steps_;
  std::vector<Content> cells_;
  std::vector<Jump> played_;
};

}  // namespace konane
