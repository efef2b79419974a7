#pragma once

#include <string>
#include <string_view>

namespace konane {

/// These two throw on bytes that are not UTF-8, and name their line and column.
void requireUtf8(std::string_view text);
std::u32string decodeUtf8(std::string_view text);
std::string encodeUtf8(std::u32string_view text);
/// Replaces each byte that is not UTF-8 by U+FFFD. File names, for one, may hold any bytes.
std::string withValidUtf8(std::string_view bytes);

/// Blanks control characters, so that a stranger's spec can neither steer the terminal nor break a line in
/// two.
std::string printable(std::string text);
/// Replaces what XML does not allow: bytes that are not UTF-8, control characters, U+FFFE and U+FFFF.
std::string xmlText(const std::string& text);

bool hasUtf16Mark(std::string_view bytes);

/// Turns a file's bytes into UTF-8 with `\n` line ends and no byte-order mark. The bytes are UTF-16 if they
/// start with its byte-order mark, and UTF-8 otherwise.
std::string normalizeText(std::string_view bytes);

/// No-break, thin and zero-width spaces count too, since they come along with text pasted from a PDF.
bool isSpace(char32_t character);

/// Replaces the full-width signs of East Asian keyboards, such as `｜` and `ｘ`, by those of ASCII.
std::u32string narrowed(std::u32string text);

/// Gives `'x'`, or the code point of a character that would not show.
std::string quoteCharacter(char32_t character);

}  // namespace konane
