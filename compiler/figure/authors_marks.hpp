#pragma once

#include <span>

#include "compiler/figure/figure_options.hpp"
#include "render/overlay.hpp"

namespace konane {

/// A move, and who makes it.
using Turn = Overlay::Route;

/// Plays the moves, so an illegal one is an error.
std::vector<Turn> turnsOf(Board board, const std::vector<Move>& moves);

/// Adds the user's arrows, threats, marks and labels. An arrow is a move if it is one of those that led to
/// the board, or if it can be played on the board after some of the moves to come and of the arrows before
/// it.
void addAuthorsMarks(Overlay& overlay, const FigureOptions& options, const Board& board,
                     std::span<const Turn> played, std::span<const Turn> coming);

/// Throws if a mark lies off the board, or if a threat is no move at any time. It notes those that lie
/// outside the window.
void checkAuthorsMarks(const FigureOptions& options, const Board& board, std::span<const Turn> coming,
                       const Rect& window, std::vector<std::string>& notices);

}  // namespace konane
