#pragma once

#include "compiler/spec/spec.hpp"
#include "konane/layout.hpp"
#include "konane/verdict.hpp"

// A frozen spec stores a layout's annotations as text, so that it draws the same whatever later layouts do.
namespace konane {

struct Construction;

std::string frozenSpec(const std::string& name, const std::optional<Game>& game, const Layout& layout,
                       const std::optional<Claim>& comparison = {});

/// Reads the tagged stones and the sub-games into a construction that has its board. Sub-game n gets node n.
void thawAnnotations(const FrozenAnnotations& annotations, Construction& construction);

}  // namespace konane
