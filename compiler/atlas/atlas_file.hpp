#pragma once

#include "compiler/atlas/atlas.hpp"

namespace konane {

inline constexpr int kAtlasFormat = 3;

/// Adds to the history what a line of that format says of the searches, or else answers that it is no such
/// line.
bool readHistoryLine(std::string_view line, int format, AtlasHistory& history);
/// These two read the line of a board.
inline std::string_view valueIn(std::string_view line) { return line.substr(0, line.find('\t')); }
AtlasEntry entryIn(std::string_view line);

/// Says whether there is an atlas to go on from: the file exists, and is not empty.
bool holdsAtlas(const std::string& file);

/// Reads and checks a whole file. Without a file, this is the built-in atlas.
Atlas readAtlas(const std::string& file);

/// Reads the formats that docs/compact.md describes. Errors name `file` and the line.
Atlas parseAtlas(std::string_view text, const std::string& file, Budget& budget);
std::string atlasText(const Atlas& atlas);

/// Writes the text of an atlas to the file, and keeps whatever else the file holds by then, since another
/// search may be saving to it too.
void mergeIntoFile(const std::string& file, std::string_view text);

/// The text of the atlas that is built into the program.
std::string_view builtInAtlasText();

}  // namespace konane
