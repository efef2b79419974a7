#pragma once

#include "compiler/atlas/atlas.hpp"

namespace konane {

inline constexpr std::string_view kAtlasFormatLine = "konane-atlas\t2";

/// Each of these reads one line of an atlas.
std::optional<AtlasHistory> historyIn(std::string_view line, bool keptAll);
inline std::string_view valueIn(std::string_view line) { return line.substr(0, line.find('\t')); }
AtlasEntry entryIn(std::string_view line);

/// Reads and checks a whole file. Without a file, this is the built-in atlas.
Atlas readAtlas(const std::string& file);

/// Reads the format that docs/compact.md describes. Errors name `file` and the line.
Atlas parseAtlas(std::string_view text, const std::string& file, Budget& budget);
std::string atlasText(const Atlas& atlas);

/// The text of the atlas that is built into the program.
std::string_view builtInAtlasText();

}  // namespace konane
