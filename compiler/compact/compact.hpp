#pragma once

#include "compiler/compact/sums.hpp"

namespace konane {

struct CompactBoard {
  Board board;
  std::string method;  // how it was made, for the report
  Sides edges = 0;     // on which its value depends
  bool minimal = false;
};

/// The `compact` strategy: the smallest of an atlas entry, a sum, and the construction pruned.
class Compactor {
 public:
  Compactor(GameStore& store, const Atlas& atlas) : store_(store), atlas_(atlas), sums_(store, atlas) {}

  CompactBoard compile(Game game, BoardNeeds needs);

 private:
  CompactBoard describe(const std::vector<Term>& terms, BoardNeeds needs);
  CompactBoard construct(Game game);

  GameStore& store_;
  const Atlas& atlas_;
  SumFinder sums_;
};

}  // namespace konane
