#pragma once

#include "compiler/solver/solver.hpp"
#include "konane/notation.hpp"
#include "layout/construction.hpp"

namespace konane {

/// Where a board goes wrong. Each finding has been seen on the board, solved or proved.
struct Damage {
  std::vector<std::string> findings;
  std::string path;  // This leads to the deepest option that is wrong, unless a step is too long to print.
  std::vector<Move> moves;  // These legal moves lead there, or as far as they can.
  std::optional<int> subgame;
  struct ChangedCell {
    Cell cell;
    std::string label;  // This says in a few words how the cell differs from the annotations.
  };
  std::vector<ChangedCell> cells;
};

/// Compares a board with its annotations, whose sub-games have these games.
Damage damageByAnnotations(GameStore& store, Solver& solver, const Construction& layout, const GameIds& games,
                           Notation notation);

/// Compares the canonical forms of a board and of the claimed game, and follows them while they differ in one
/// option.
Damage damageByValues(GameStore& store, Solver& solver, const Board& board, GameId claimed,
                      Notation notation);

}  // namespace konane
