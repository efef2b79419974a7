#pragma once

#include "compiler/figure/sketch.hpp"
#include "compiler/figure/subject.hpp"

namespace konane {

/// Moves to draw on the subject's board, with what to say of them and of the board after them.
struct Story {
  std::vector<Move> moves;
  Lines before;
  Lines after;
};

/// Sketches the board with what the options put on it. A strip or a story has several boards.
Sketch boardSketch(GameStore& store, const Subject& subject, const FigureOptions& options,
                   const std::optional<Story>& story, std::vector<std::string>& notices);

/// Gives the way in which the options draw the subject's board. The size of its cells is left open.
BoardStyle styleOf(GameStore& store, const Subject& subject, const FigureOptions& options);

}  // namespace konane
