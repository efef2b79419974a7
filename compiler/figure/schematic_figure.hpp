#pragma once

#include "compiler/figure/sketch.hpp"
#include "compiler/figure/subject.hpp"

namespace konane {

/// Sketches the plan that the subject's board follows.
Sketch schematicSketch(GameStore& store, const Subject& subject, const FigureOptions& options);

/// Sketches the paper's plan for a game, with every gadget in its place. It needs no board.
Sketch schematicSketch(GameStore& store, GameId game, const FigureOptions& options);

}  // namespace konane
