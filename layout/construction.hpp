#pragma once

#include <vector>

#include "layout/board/board.hpp"

namespace konane {

enum class Gadget : std::uint8_t { FocalPoint, Lane, RubberBand, Taps, TurningPoint, Guard, Ending };

/// A position of the canonical form: a vertex of the plan.
enum class PlanNode : std::uint32_t {};

inline constexpr int kNoSubgame = -1;

/// A stone of a gadget, or an empty cell on which one may land.
struct Spot {
  Cell cell;
  Content content = Content::Empty;
  Gadget gadget = Gadget::Lane;
  int subgame = kNoSubgame;
};

/// A stone's run along a lane.
struct Run {
  Cell from;
  Cell to;
};

/// One place where a position is laid out. The same position may be laid out in many.
struct Subgame {
  int parent = kNoSubgame;  // always an earlier one
  PlanNode node{};
  Content mover = Content::Black;  // who moves here from the parent
  Cell focalPoint;
  Rect region;
  std::vector<Run> exchange;  // the moves that lead here from the parent
};

/// A laid-out board, and what each stone is for. Sub-game 0 is the whole game.
struct Construction {
  Board board;
  std::vector<Spot> stones;
  std::vector<Subgame> subgames;

  /// Adds empty cells on each side.
  void pad(int margin);
};

}  // namespace konane
