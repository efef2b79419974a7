#pragma once

#include "compiler/solver/edges.hpp"
#include "compiler/verify/decision.hpp"
#include "konane/move_story.hpp"
#include "konane/notation.hpp"

// These say in words why a claim fails.
namespace konane {

/// Says what is true in place of a false comparison, and by which first move their difference is won.
std::string explainFalsehood(GameStore& store, Solver& solver, const Statement& statement,
                             const Decision& decision, Notation notation);

/// Judges each move of the board by the claimed game, or none if that would be slow.
std::vector<MoveStory> quickStories(GameStore& store, Solver& solver, const Board& board, GameId claimed,
                                    Notation notation);

/// Names two stones of a board that is no checkerboard.
std::string explainColours(const Board& board);

/// Says what the board is worth with margins that change its value.
std::string explainEdge(GameStore& store, Solver& solver, const Board& board, const Margins& margins,
                        Notation notation);

}  // namespace konane
