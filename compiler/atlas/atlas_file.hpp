#pragma once

#include "compiler/atlas/atlas.hpp"

namespace konane {

/// Reads the format that docs/compact.md describes. Errors name `file` and the line.
Atlas parseAtlas(std::string_view text, const std::string& file, Budget& budget);
std::string atlasText(const Atlas& atlas);

/// The text of the atlas that is built into the program.
std::string_view builtInAtlasText();

}  // namespace konane
