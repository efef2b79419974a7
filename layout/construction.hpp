#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "konane/bounds.hpp"
#include "layout/board/board.hpp"

namespace konane {

/// A crossway is a lane of a crossbar, along a row or down a column. It has no rubber band.
enum class Gadget : std::uint8_t {
  FocalPoint,
  Lane,
  RubberBand,
  Taps,
  TurningPoint,
  Guard,
  Ending,
  Crossway,
  Switch,
  Window,
  Term  // This is a small board that stands beside a construction, as another term of a sum.
};

/// A position of the canonical form: a vertex of the plan.
enum class PlanNode : std::uint32_t {};

inline constexpr int kNoSubgame = -1;

/// A stone of a gadget, or an empty cell on which one may land.
struct Spot {
  Cell cell;
  Content content = Content::Empty;
  Gadget gadget = Gadget::Lane;
  int subgame = kNoSubgame;  // This is its owner: the innermost sub-game that it is laid out for.

  /// The lanes of a crossbar serve many positions, so their owner says nothing.
  [[nodiscard]] bool isShared() const { return gadget == Gadget::Crossway || gadget == Gadget::Window; }
};

/// One way to a place where a position is laid out. The same position may be laid out in many places, and
/// many sub-games may lead to one place. The first of those is then the parent of the position's options.
struct Subgame {
  int parent = kNoSubgame;  // The parent always comes earlier.
  PlanNode node{};
  Player mover = Player::Left;  // This player moves here from the parent.
  Cell focalPoint;
  Rect region;
  std::vector<Move> exchange;  // These moves lead here from the parent.

  /// The players take turns, and the last move of an exchange is the mover's.
  [[nodiscard]] Player playerOf(std::size_t move) const {
    return (exchange.size() - move) % 2 == 1 ? mover : opponent(mover);
  }
};

/// Gives, for each sub-game, the first that has the same focal point.
std::vector<int> firstVisits(const std::vector<Subgame>& subgames);

/// A laid-out board, and what each stone is for. Sub-game 0 is the whole game.
struct Construction {
  enum class Kind : std::uint8_t {
    Nested,  // Each option lies within its parent, as in the paper. A board with no sub-games is nested too.
    Crossbar,      // The positions lie side by side, and share their lanes.
    Checkerboard,  // This is nested too, but has forks in place of turning points.
  };

  Board board;
  std::vector<Spot> stones;
  std::vector<Subgame> subgames;
  Kind kind = Kind::Nested;
  /// The constructions that keep a balance of free moves have these for the whole game.
  std::optional<Bounds> bounds{};

  /// Adds empty cells on each side.
  void pad(int margin);
  /// Moves all but the board.
  void moveAnnotations(const std::function<Cell(Cell)>& place);
};

/// Tells the kind of a construction by what its stones are for, since a frozen spec does not state it.
Construction::Kind kindByStones(const Construction& layout);

}  // namespace konane
