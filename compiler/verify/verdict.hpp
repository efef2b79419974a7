#pragma once

#include "compiler/rules/moves.hpp"
#include "compiler/solver/solver.hpp"
#include "konane/notation.hpp"

namespace konane {

struct Verdict {
  enum class Kind : std::uint8_t { Equal, Differs, Undecided };

  Kind kind = Kind::Undecided;
  std::optional<Game> found;
  std::string explanation;  // why it differs, or which limit was reached
};

/// Solves the board, and only then compares. A limit gives `Undecided`.
Verdict judgeClaim(GameStore& store, Solver& solver, const Board& board, Game claimed, Notation notation);

struct ValuedMove {
  Player player;
  Move move;
  Game value;
  bool wins;  // whether the mover wins after it, with the opponent to move
};

/// Every legal move, Left's first.
std::vector<ValuedMove> valueMoves(GameStore& store, Solver& solver, const Board& board);

}  // namespace konane
