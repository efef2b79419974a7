#include "base/unicode.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <boost/algorithm/string/replace.hpp>

#include "base/errors.hpp"

namespace konane {
namespace {

[[noreturn]] void refuseAfter(std::string_view goodText, const std::string& message) {
  const std::u32string before = decodeUtf8(goodText);
  refuse(message, placeAt(before, before.size()));
}

std::string fromUtf16(std::string_view bytes) {
  const std::size_t high = bytes[0] == '\xFE' ? 0 : 1;
  std::u16string units;
  for (std::size_t at = 2; at + 1 < bytes.size(); at += 2)
    units += static_cast<char16_t>(std::uint8_t(bytes[at + high]) << 8 | std::uint8_t(bytes[at + 1 - high]));
  std::string text;
  try {
    utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    if (bytes.size() % 2 == 0) return text;
  } catch (const utf8::exception&) {  // NOLINT(bugprone-empty-catch): the text so far gives the place.
  }
  refuseAfter(text, "the text is not valid UTF-16; save it as UTF-8");
}

}  // namespace

void requireUtf8(std::string_view text) {
  if (const std::size_t bad = utf8::find_invalid(text); bad != std::string::npos)
    refuseAfter(text.substr(0, bad), "the text is not valid UTF-8; save it as UTF-8");
}

std::u32string decodeUtf8(std::string_view text) {
  requireUtf8(text);
  return utf8::utf8to32(text);
}

std::string encodeUtf8(std::u32string_view text) { return utf8::utf32to8(text); }

std::string withValidUtf8(std::string_view bytes) { return utf8::replace_invalid(bytes); }

std::string printable(std::string text) {
  std::ranges::replace_if(
      text, [](char byte) { return static_cast<unsigned char>(byte) < ' '; }, ' ');
  return text;
}

std::string xmlText(const std::string& text) {
  std::u32string characters = decodeUtf8(withValidUtf8(printable(text)));
  std::ranges::replace_if(
      characters, [](char32_t character) { return character == 0xFFFE || character == 0xFFFF; }, U'\uFFFD');
  return encodeUtf8(characters);
}

bool hasUtf16Mark(std::string_view bytes) {
  return bytes.starts_with("\xFE\xFF") || bytes.starts_with("\xFF\xFE");
}

std::string normalizeText(std::string_view bytes) {
  std::string text = hasUtf16Mark(bytes) ? fromUtf16(bytes)
                                         : std::string(bytes.substr(utf8::starts_with_bom(bytes) ? 3 : 0));
  boost::replace_all(text, "\r\n", "\n");
  std::ranges::replace(text, '\r', '\n');
  requireUtf8(text);
  if (const std::size_t nul = text.find('\0'); nul != std::string::npos)
    refuseAfter(text.substr(0, nul), "the file holds a NUL byte; save it as UTF-8 text");
  return text;
}

bool isSpace(char32_t character) {
  if (character < 0x80) return character == U' ' || (character >= U'\t' && character <= U'\r');
  return (character >= 0x2000 && character <= 0x200B) ||
         std::u32string_view(U"\u00A0\u202F\u205F\u2060\u3000\uFEFF").find(character) != std::string::npos;
}

std::u32string narrowed(std::u32string text) {
  for (char32_t& character : text) {
    if (character >= U'！' && character <= U'～') character -= U'！' - U'!';
  }
  return text;
}

std::string quoteCharacter(char32_t character) {
  if (character < U' ' || (character >= 0x7F && character < 0xA0)) {
    return fmt::format("U+{:04X}", static_cast<unsigned>(character));
  }
  return "'" + encodeUtf8({&character, 1}) + "'";
}

}  // namespace konane
