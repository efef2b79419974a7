#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "konane/error.hpp"
#include "konane/player.hpp"

namespace konane {

/// A cell of a board, counted from 0 at the bottom left.
struct Cell {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Cell a, Cell b) { return a.x == b.x && a.y == b.y; }
  friend constexpr bool operator!=(Cell a, Cell b) { return !(a == b); }
};

/// One or more jumps of one stone in a straight line.
struct Move {
  Cell from;
  Cell to;

  /// Gives `X,Y-X,Y`.
  [[nodiscard]] KONANE_EXPORT std::string text() const;

  friend constexpr bool operator==(Move a, Move b) { return a.from == b.from && a.to == b.to; }
  friend constexpr bool operator!=(Move a, Move b) { return !(a == b); }
};

/// What stands on a cell. No stone may jump over a blocked cell or land on it.
enum class Content : std::uint8_t { Empty, Black, White, Blocked };

/// The colour of the player's stones.
constexpr Content colourOf(Player player) { return player == Player::Left ? Content::Black : Content::White; }

/// A Konane position. Its edge is part of it, since no stone may jump off the board.
class KONANE_EXPORT Board {
 public:
  /// Makes a board of no cells.
  Board() = default;
  /// Makes a board of empty cells.
  explicit Board(int width, int height);
  /// Reads rows of `x`, `o`, `.` and `#` from the top down, one a line or joined by `|`, or any other form
  /// that the manual lists, such as "opening 8x8". `symbols` declares other spellings, as in "black=B white=W
  /// empty=O".
  static Board parse(std::string_view text, std::string_view symbols = {});

  Board(const Board&) = default;
  Board& operator=(const Board&) = default;
  /// A board that has been moved from has no cells.
  Board(Board&& other) noexcept;
  Board& operator=(Board&& other) noexcept;
  ~Board() = default;

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  /// Cells beyond the edge read as blocked.
  [[nodiscard]] Content at(Cell cell) const {
    return contains(cell) ? cells_[indexOf(cell)] : Content::Blocked;
  }
  /// Throws if the cell is off the board.
  void set(Cell cell, Content content);

  [[nodiscard]] int stoneCount() const;
  /// Says whether each colour keeps to its own squares, as in traditional Konane.
  [[nodiscard]] bool isCheckerboard() const;

  /// Lists the player's legal moves, from the bottom left, and shorter jumps first.
  [[nodiscard]] std::vector<Move> moves(Player player) const;
  /// Plays a move of either player. An illegal move throws, with the reason, and changes nothing.
  void play(Move move);

  /// Gives the rows from the top down, each ending in a line break.
  [[nodiscard]] std::string text() const;

  friend bool operator==(const Board& a, const Board& b) {
    return a.width_ == b.width_ && a.height_ == b.height_ && a.cells_ == b.cells_;
  }
  friend bool operator!=(const Board& a, const Board& b) { return !(a == b); }

 private:
  [[nodiscard]] bool contains(Cell cell) const {
    return cell.x >= 0 && cell.x < width_ && cell.y >= 0 && cell.y < height_;
  }
  [[nodiscard]] std::size_t indexOf(Cell cell) const {
    return static_cast<std::size_t>(cell.y) * width_ + cell.x;
  }

  int width_ = 0;
  int height_ = 0;
  std::vector<Content> cells_;
};

/// Gives the rows from the top down, joined by `|`.
KONANE_EXPORT std::string boardLine(const Board& board);

/// Gives `X,Y`.
KONANE_EXPORT std::string cellText(Cell cell);

/// A cell is named by two numbers, as in `0,0`, or as players do, as in `a1`. After `z` come `aa`, `ab` and
/// so on.
enum class CellNames : std::uint8_t { Numbers, Algebraic };

/// While it lives, the messages and pictures of this thread name cells in this way. A session's calls have a
/// thread of their own, so make it within `Session::asOneCall`.
class KONANE_EXPORT CellNaming {
 public:
  explicit CellNaming(CellNames names);
  ~CellNaming();
  CellNaming(const CellNaming&) = delete;
  CellNaming& operator=(const CellNaming&) = delete;

  static CellNames inForce();

 private:
  CellNames before_;
};

KONANE_EXPORT std::string cellName(Cell cell, CellNames names = CellNaming::inForce());
KONANE_EXPORT std::string moveName(Move move, CellNames names = CellNaming::inForce());

/// Reads moves such as `1,0-3,0` or `b1-d1`, separated by spaces, commas or semicolons.
KONANE_EXPORT std::vector<Move> parseMoves(std::string_view text);

}  // namespace konane
