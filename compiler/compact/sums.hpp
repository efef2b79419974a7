#pragma once

#include "compiler/atlas/atlas.hpp"

namespace konane {

/// A game and a board worth it.
struct Term {
  Game game{};
  AtlasEntry entry;
};

/// Writes games as sums of atlas entries and integers.
class SumFinder {
 public:
  SumFinder(GameStore& store, const Atlas& atlas) : store_(store), atlas_(atlas) {}

  /// The terms with the fewest stones in all; none if no sum is known.
  std::vector<Term> smallestSum(Game game, BoardNeeds needs);

  /// A row of 2|n| + 1 stones that is edge-free.
  Term integerTerm(std::int64_t value, bool checkerboard);

 private:
  struct Summand {
    int stones;
    Game game;
  };

  std::optional<Term> single(Game game, BoardNeeds needs);
  std::vector<Term> oneOrTwo(Game game, BoardNeeds needs);
  const std::vector<Summand>& summands();

  GameStore& store_;
  const Atlas& atlas_;
  std::vector<Summand> summands_;
};

int stonesIn(const std::vector<Term>& terms);

/// The terms set apart in a row. Only the first may need edges, and those must meet at a corner.
AtlasEntry setApart(const std::vector<Term>& terms, bool checkerboard);

}  // namespace konane
