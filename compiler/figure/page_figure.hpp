#pragma once

#include "compiler/figure/figure.hpp"

namespace konane {

/// Gives the HTML of a page on which the panels' boards can be played. `whole` gives the title and the
/// caption of several.
std::string playablePage(GameStore& store, const std::vector<PanelPlan>& panels,
                         const std::optional<FigureOptions>& whole);

}  // namespace konane
