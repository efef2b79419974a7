#pragma once

#include "compiler/entries/passes.hpp"

namespace konane {

std::optional<Format> pictureFormatOf(const std::filesystem::path& file);
bool isProofFile(const std::filesystem::path& file);

/// Throws unless the file's extension names a format.
void requireKnownFormat(const std::filesystem::path& file);

/// Throws unless a search can keep its atlas in the file, and read it back.
void requireAtlasPath(const std::filesystem::path& file);

/// Throws unless the extension names the format of a picture.
Format requirePictureFormat(const std::filesystem::path& file);

/// Gives the bytes of the result in the format that the file's extension names. A proof may be very large, so
/// it is moved out of the result.
std::string encodeResult(Session& session, EntryResult& result, const std::filesystem::path& file);
/// Does the same for a game that has no board.
std::string encodeGame(Session& session, const Game& game, const FigureSettings& settings,
                       const std::filesystem::path& file, const Definitions& names = {});
/// Draws where a board fails its claim. The caller's settings come last.
std::string encodeFailure(Session& session, const BoardResult& result, const FigureSettings& settings,
                          const std::filesystem::path& file);

/// Counts the pictures of the strip of a result. Throws if it has none.
std::size_t stripLength(Session& session, const EntryResult& result);

/// Gives a note for each of the settings that does nothing in these files.
std::vector<std::string> idleSettingNotes(const FigureSettings& settings,
                                          const std::vector<std::filesystem::path>& files);

/// Gives the paths of the entry's `outputs`. Throws if one would leave `folder`.
std::vector<std::filesystem::path> specOutputs(const SpecEntry& entry, const std::filesystem::path& folder);

/// Replaces each `{name}`.
std::string withName(std::string pattern, const std::string& name);

}  // namespace konane
