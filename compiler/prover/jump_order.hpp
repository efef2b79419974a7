#pragma once

#include "compiler/solver/position.hpp"

namespace konane {

/// Sorts jumps as they would be if the board were turned so that its first jumps run along rows, with most
/// stones below them. The estimator's guesses depend on which line it tries first, and this keeps them the
/// same for a board that is upside down or transposed.
class JumpOrder {
 public:
  explicit JumpOrder(const Position& position);

  [[nodiscard]] LiveJumps sorted(LiveJumps live) const;

 private:
  const Position& position_;
  Cell east_{1, 0};
  Cell north_{0, 1};
};

}  // namespace konane
