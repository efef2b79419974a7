#pragma once

#include "compiler/atlas/enumeration.hpp"
#include "konane/notation.hpp"

namespace konane {

/// A value, with one of its boards that have the fewest stones.
struct Occurrence {
  std::int64_t birthday = 0;
  std::string value;
  Board board;
};

struct CensusOptions {
  BoardClass boards;
  int threads = 1;
  Notation notation = Notation::Text;
  /// This is told the most stones that are being tried, and how much of that work is done, from 0 to 1.
  std::function<void(int stones, double share)> progress;
};

/// Lists every value that occurs in the class, by stones and then by birthday.
std::vector<Occurrence> listValues(const CensusOptions& options, Budget& budget);

/// Finds a smallest board in the class that has this value. The error at a limit says what has been ruled
/// out.
std::optional<Board> findSmallestBoard(GameStore& store, GameId game, const CensusOptions& options);

}  // namespace konane
