#include "layout/base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/locale/utf.hpp>
#include <charconv>
#include <cmath>
#include <numeric>

namespace konane {
namespace {

namespace utf = boost::locale::utf;

template <typename Unit>
std::u32string decode(std::basic_string_view<Unit> text, std::string_view encoding) {
  std::u32string decoded;
  decoded.reserve(text.size());
  for (auto next = text.begin(); next != text.end();) {
    const utf::code_point character = utf::utf_traits<Unit>::decode(next, text.end());
    if (character == utf::illegal || character == utf::incomplete) {
      throw Error(ErrorKind::BadInput, fmt::format("the text is not valid {}; save it as UTF-8", encoding),
                  placeAt(decoded, decoded.size()));
    }
    decoded.push_back(character);
  }
  return decoded;
}

std::u32string decodeUtf16(std::string_view bytes, bool bigEndian) {
  if (bytes.size() % 2 != 0) throw Error(ErrorKind::BadInput, "the UTF-16 text is cut short");
  std::u16string units;
  for (std::size_t index = 0; index < bytes.size(); index += 2) {
    const auto first = static_cast<unsigned char>(bytes[index]);
    const auto second = static_cast<unsigned char>(bytes[index + 1]);
    units.push_back(static_cast<char16_t>(bigEndian ? first << 8 | second : second << 8 | first));
  }
  return decode<char16_t>(units, "UTF-16");
}

std::size_t editDistance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t index = 1; index < row.size(); ++index) {
      const std::size_t replaced = diagonal + (letter == to[index - 1] ? 0 : 1);
      diagonal = row[index];
      row[index] = std::min({replaced, row[index] + 1, row[index - 1] + 1});
    }
  }
  return row.back();
}

template <typename Number>
std::optional<Number> readWhole(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

}  // namespace

std::u32string decodeUtf8(std::string_view text) { return decode<char>(text, "UTF-8"); }

std::string encodeUtf8(std::u32string_view text) {
  std::string encoded;
  for (const char32_t character : text) utf::utf_traits<char>::encode(character, std::back_inserter(encoded));
  return encoded;
}

int characterCount(std::string_view text) {
  return static_cast<int>(std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

std::string normalizeText(std::string_view bytes) {
  const bool bigEndian = bytes.starts_with("\xFE\xFF");
  const std::u32string text =
      bigEndian || bytes.starts_with("\xFF\xFE") ? decodeUtf16(bytes, bigEndian) : decodeUtf8(bytes);
  std::u32string normal;
  for (std::size_t index = text.starts_with(U'\uFEFF') ? 1 : 0; index < text.size(); ++index) {
    if (text[index] == 0) {
      throw Error(ErrorKind::BadInput, "the file holds a NUL byte; save it as UTF-8 text",
                  placeAt(normal, normal.size()));
    }
    if (text[index] == U'\r' && text[index + 1] == U'\n') continue;
    normal.push_back(text[index] == U'\r' ? U'\n' : text[index]);
  }
  return encodeUtf8(normal);
}

bool isSpace(char32_t character) {
  if (character < 0x80) return character == U' ' || (character >= U'\t' && character <= U'\r');
  return (character >= 0x2000 && character <= 0x200B) ||
         std::u32string_view(U"\u00A0\u202F\u205F\u2060\u3000\uFEFF").find(character) != std::string::npos;
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(kBlanks)));
  return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = text.find(separator); end != std::string::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string joined;
  for (const std::string& part : parts) {
    if (&part != parts.data()) joined += separator;
    joined += part;
  }
  return joined;
}

std::string lowercase(std::string text) {
  for (char& letter : text) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return text;
}

std::optional<std::int64_t> toInteger(std::string_view text) { return readWhole<std::int64_t>(text); }

std::optional<double> toNumber(std::string_view text) {
  const auto number = readWhole<double>(text);
  return number && std::isfinite(*number) ? number : std::nullopt;
}

bool readSwitch(const std::string& text) {
  const std::string word = lowercase(text);
  if (word == "true" || word == "yes" || word == "on") return true;
  if (word == "false" || word == "no" || word == "off") return false;
  throw Error(ErrorKind::BadInput, fmt::format("expected true or false, but found '{}'", text));
}

std::string counted(std::uint64_t count, std::string_view noun) {
  std::string digits = std::to_string(count);
  for (auto position = std::ssize(digits) - 3; position > 0; position -= 3) digits.insert(position, ",");
  return fmt::format("{} {}{}", digits, noun, count == 1 ? "" : "s");
}

std::string quoteCharacter(char32_t character) {
  if (character < U' ' || (character >= 0x7F && character < 0xA0)) {
    return fmt::format("U+{:04X}", static_cast<unsigned>(character));
  }
  return "'" + encodeUtf8({&character, 1}) + "'";
}

std::string suggestion(std::string_view word, const std::vector<std::string>& known) {
  const std::string lowered = lowercase(std::string(word.substr(0, 100)));
  const std::string* nearest = nullptr;
  std::size_t shortest = lowered.size() / 4 + 3;
  for (const std::string& candidate : known) {
    const std::size_t distance = editDistance(lowered, lowercase(candidate));
    if (distance < shortest && distance <= std::max<std::size_t>(1, candidate.size() - 1)) {
      shortest = distance;
      nearest = &candidate;
    }
  }
  return nearest == nullptr ? "" : fmt::format("; did you mean '{}'?", *nearest);
}

Place placeAt(std::u32string_view text, std::size_t offset) {
  const std::u32string_view before = text.substr(0, offset);
  const std::size_t start = before.rfind(U'\n') + 1;
  return {.file = {},
          .line = static_cast<int>(std::ranges::count(before, U'\n')) + 1,
          .column = static_cast<int>(before.size() - start) + 1,
          .sourceLine = encodeUtf8(text.substr(start, text.find(U'\n', start) - start))};
}

Error placedWithin(const Error& error, const Place& start) {
  Place place = error.place();
  if (!place.file.empty() || start.file.empty()) return error;
  if (place.line == 0) return {error.kind(), error.what(), start};
  const int indent = std::max(start.column, 1) - 1;
  if (start.sourceLine.empty()) {  // a block, all of whose lines are indented
    place.column += indent;
    place.sourceLine.insert(0, indent, ' ');
  } else if (place.line == 1) {
    place.column += indent;
    place.sourceLine = start.sourceLine;
  }
  place.file = start.file;
  place.line += std::max(start.line, 1) - 1;
  return {error.kind(), error.what(), place};
}

}  // namespace konane
