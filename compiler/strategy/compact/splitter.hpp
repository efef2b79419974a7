#pragma once

#include "compiler/strategy/compact/known_boards.hpp"

// These write a value as a sum, knowing nothing of how it was typed.
namespace konane {

/// Gives the smallest sum of known boards that it finds, or `best` if none is smaller.
std::optional<Sum> smallestKnownSum(KnownBoards& known, GameId game, BoardNeeds needs,
                                    std::optional<Sum> best);

/// Lists sums whose terms are simpler than the game, though they may have no known board. The likeliest come
/// first.
std::vector<GameIds> simplerSums(KnownBoards& known, GameId game, BoardNeeds needs);

}  // namespace konane
