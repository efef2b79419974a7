#pragma once

#include "compiler/api/internal/calls.hpp"
#include "compiler/spec/spec.hpp"

// A frozen spec stores a layout's annotations as text, so that it draws the same whatever later layouts do.
namespace konane {

FrozenAnnotations freezeAnnotations(const LayoutParts& data, Budget& budget);

/// Reads the tagged stones and the sub-games into a construction that has its board. Sub-game n gets node n.
void thawAnnotations(const FrozenAnnotations& annotations, Construction& construction, Budget& budget);

}  // namespace konane
