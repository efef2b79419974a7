#pragma once

#include "base/budget.hpp"
#include "compiler/spec/spec.hpp"

// A frozen spec stores a layout's annotations as text, so that it draws the same whatever later layouts do.
namespace konane {

struct Construction;
namespace detail {
struct LayoutData;
}

FrozenAnnotations freezeAnnotations(const detail::LayoutData& data, Budget& budget);

/// Reads the tagged stones and the sub-games into a construction that has its board. Sub-game n gets node n.
void thawAnnotations(const FrozenAnnotations& annotations, Construction& construction, Budget& budget);

}  // namespace konane
