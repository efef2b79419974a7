#pragma once

#include "compiler/strategy/compact/compactor.hpp"

// These are the sources of boards besides those that are known. Each is made for one game, and the slow ones
// share one allowance of steps among all its terms.
namespace konane {

/// The paper's construction and the crossbar, and each again with its lanes ending in known boards.
std::vector<BoardSource> constructionSources(KnownBoards& known);

/// The construction on the checkerboard.
BoardSource checkerboardSource(KnownBoards& known);

/// Boards that are assembled from the known boards of the options.
BoardSource assemblySource(KnownBoards& known, bool checkerboard);

/// The paper's construction with known endings, less the stones that the solver finds it can do without.
BoardSource pruningSource(KnownBoards& known);

/// Each call about a game runs one more round of the guided search for it, and sets `hasSearched`. A game
/// is passed over if it is too large, or if its board is minimal.
BoardSource guidedSearchSource(KnownBoards& known, BoardNeeds needs, bool& hasSearched);

}  // namespace konane
