#pragma once

#include "compiler/figure/subject.hpp"
#include "compiler/spec/spec.hpp"

namespace konane {

/// A spec with the game, the board and the annotations, which draws the same whatever later layouts do.
std::string frozenSpec(GameStore& store, const std::string& name, std::optional<Game> game,
                       const Subject& subject);

/// Reads annotations into a subject that has its board.
void thawAnnotations(GameStore& store, const FrozenAnnotations& annotations, const Scope& scope,
                     Subject& subject);

}  // namespace konane
