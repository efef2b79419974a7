#pragma once

#include <set>

#include "render/signs.hpp"

namespace konane {

/// The one key to the tints and signs of all the pictures of a figure.
using Legend = std::set<Sign>;

/// Puts the key under the picture, in lines of at most `width`, if there is anything to explain.
Scene withLegend(Scene picture, const Legend& legend, double width, const Theme& theme);

}  // namespace konane
