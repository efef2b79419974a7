#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "konane/error.hpp"

namespace konane {

/// Throws, naming the line and column, on bytes that are not UTF-8.
std::u32string decodeUtf8(std::string_view text);
std::string encodeUtf8(std::u32string_view text);
int characterCount(std::string_view text);

/// A file's bytes as UTF-8 with `\n` line ends: reads UTF-16, and drops a byte-order mark.
std::string normalizeText(std::string_view bytes);

/// Includes no-break, thin and zero-width spaces, which come along with text pasted from a PDF.
bool isSpace(char32_t character);
std::string_view trim(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
std::string lowercase(std::string text);

/// The whole text as a decimal integer or number; nothing if any of it is left over.
std::optional<std::int64_t> toInteger(std::string_view text);
std::optional<double> toNumber(std::string_view text);

/// true, yes or on; false, no or off. Throws on anything else.
bool readSwitch(const std::string& text);

/// "1 stone", "1,206 stones".
std::string counted(std::uint64_t count, std::string_view noun);

/// `'x'`, or the code point of a character that would not show.
std::string quoteCharacter(char32_t character);

/// "; did you mean 'x'?" for the nearest of `known`, or nothing if none is near.
std::string suggestion(std::string_view word, const std::vector<std::string>& known);

Place placeAt(std::u32string_view text, std::size_t offset);

/// An error in a piece of text, placed in the file where that text starts at `start`. An error that already
/// names a file is kept as it is.
Error placedWithin(const Error& error, const Place& start);

}  // namespace konane
