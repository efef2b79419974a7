#pragma once

#include "compiler/search/enumeration.hpp"

namespace konane {

struct CensusOptions {
  BoardClass boards;
  Notation notation = Notation::Text;
  SearchProgress progress;
};

/// Lists every value that occurs in the class, by stones and then by birthday.
std::vector<Occurrence> listValues(const CensusOptions& options, Budget& budget);

/// Finds a smallest board in the class that has this value. The error at a limit says what has been ruled
/// out.
std::optional<Board> findSmallestBoard(GameStore& store, GameId game, const CensusOptions& options);

}  // namespace konane
