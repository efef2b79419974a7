#pragma once

#include "compiler/search/enumeration.hpp"

namespace konane {

/// Values, each with one of its boards that have the fewest stones.
struct Tally {
  struct Row {
    GameId value{};
    Board board;
    Dyadic temperature;
  };
  std::vector<Row> rows;
  std::optional<Error> limit;  // If there is one, values may be missing, and a board may not be the smallest.
};

/// Lists the values that occur in the class, as the query asks. The solver confirms each that is listed.
Tally takeCensus(GameStore& store, const BoardClass& boards, const CensusQuery& query,
                 const SearchProgress& progress);

/// Finds a smallest board in the class that has this value. The error at a limit says what has been ruled
/// out.
std::optional<Board> findSmallestBoard(GameStore& store, GameId game, BoardClass boards,
                                       const SearchProgress& progress);

}  // namespace konane
