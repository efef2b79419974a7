#pragma once

#include "compiler/api/engine.hpp"
#include "compiler/figure/figure.hpp"

namespace konane {

/// Brings a layout and its settings into the terms of one engine. The plan refers to the layout's stones.
/// A layout that has a value and no cells stands for a game alone.
PanelPlan planOf(detail::Engine& engine, const Layout& layout, const FigureSettings& settings);

}  // namespace konane
