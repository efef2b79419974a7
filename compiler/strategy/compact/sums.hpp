#pragma once

#include "compiler/atlas/atlas.hpp"

namespace konane {

/// A game, with a board that is worth it.
struct Term {
  GameId game{};
  AtlasEntry entry;
};

/// Writes games as sums of atlas entries and integers.
class SumFinder {
 public:
  SumFinder(GameStore& store, const Atlas& atlas) : store_(store), atlas_(atlas) {}

  /// Gives the terms that have the fewest stones in all, or none if no sum is known.
  std::vector<Term> smallestSum(GameId game, BoardNeeds needs);

  /// Gives an edge-free row of 2|n| + 1 stones that is worth n.
  Term integerTerm(std::int64_t value, bool checkerboard);

 private:
  struct Summand {
    int stones;
    GameId game;
  };

  std::optional<Term> single(GameId game, BoardNeeds needs);
  std::vector<Term> oneOrTwo(GameId game, BoardNeeds needs);
  const std::vector<Summand>& summands();

  GameStore& store_;
  const Atlas& atlas_;
  std::vector<Summand> summands_;
};

int stonesIn(const std::vector<Term>& terms);

/// Sets the terms apart in a row. Only the first may need edges, and those must meet at a corner.
AtlasEntry setApart(const std::vector<Term>& terms, bool checkerboard);

}  // namespace konane
