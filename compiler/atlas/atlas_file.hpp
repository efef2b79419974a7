#pragma once

#include "compiler/atlas/atlas.hpp"

namespace konane {

/// Says whether there is an atlas to go on from: the file exists, and is not empty.
bool holdsAtlas(const std::string& file);

/// Reads the formats that docs/search.md describes. Errors name `file` and the line. The boards' values are
/// taken on trust, unless `confirms` is set: the exact solver then checks each.
Atlas parseAtlas(std::string_view text, const std::string& file, Budget& budget, bool confirms = false);
std::string atlasText(const Atlas& atlas);

/// Without a file, this is the built-in atlas.
Atlas readAtlas(const std::string& file);

/// Writes the text of an atlas to the file, and keeps whatever else the file holds by then, since another
/// search may be saving to it too.
void mergeIntoFile(const std::string& file, std::string_view text);

/// The text of the atlas that is built into the program.
std::string_view builtInAtlasText();

}  // namespace konane
