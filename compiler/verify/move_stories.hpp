#pragma once

#include "compiler/verify/appraiser.hpp"
#include "konane/move_story.hpp"
#include "konane/notation.hpp"

namespace konane {

/// Explains each legal move of a board that is worth `value`, Left's first.
std::vector<MoveStory> explainMoves(GameStore& store, Appraiser& appraiser, const Board& board, GameId value,
                                    Notation notation);

}  // namespace konane
