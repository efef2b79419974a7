#include "layout/board/symbols.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace konane {
namespace {

// Both of these are in the order of `Content`.
constexpr std::array<std::string_view, 4> kNames{"empty", "black", "white", "blocked"};
constexpr std::array<std::u32string_view, 4> kUsual{U"._·-", U"xXbB●⚫⬤", U"oOwW○⚪◯〇", U"#"};

Symbols::Spelling readPair(std::string_view pair) {
  const std::size_t sign = pair.find('=');
  const auto* name = std::ranges::find(kNames, pair.substr(0, sign));
  if (name == kNames.end() || sign == std::string::npos || sign + 1 == pair.size()) {
    refuse(fmt::format(
        "'{}' does not declare a symbol; write pairs such as black=B white=W empty=O blocked=#", pair));
  }
  const std::string symbol = encodeUtf8(narrowed(decodeUtf8(pair.substr(sign + 1))));
  if (symbol.find_first_of("|/;[]") != std::string::npos)
    refuse(fmt::format("'{}' cannot be a symbol, since it separates rows or cells", symbol));
  return {symbol == "space" ? U" " : decodeUtf8(symbol), static_cast<Content>(name - kNames.begin()), true};
}

}  // namespace

Symbols::Symbols() : Symbols("") {}

Symbols::Symbols(std::string_view declaration) {
  std::string pairs(declaration);
  std::ranges::replace_if(
      pairs, [](char byte) { return byte == ',' || byte == '\n' || byte == '\t'; }, ' ');
  for (const std::string_view pair : split(pairs, ' ')) {
    if (pair.empty()) continue;
    const Spelling spelling = readPair(pair);
    if (std::ranges::count(spellings_, spelling.text, &Spelling::text) > 0)
      refuse(fmt::format("the symbol '{}' is declared twice", encodeUtf8(spelling.text)));
    spellings_.push_back(spelling);
  }
  const std::vector<Spelling> declared = spellings_;
  for (std::size_t index = 0; index < kUsual.size(); ++index) {
    const auto content = static_cast<Content>(index);
    if (std::ranges::count(declared, content, &Spelling::content) > 0) continue;
    for (const char32_t character : kUsual[index]) spellings_.push_back({{character}, content, false});
  }
  // The sort is stable, so a declared spelling is found before a usual one of the same text.
  std::ranges::stable_sort(spellings_, std::greater(),
                           [](const Spelling& spelling) { return spelling.text.size(); });
}

const Symbols::Spelling* Symbols::match(std::u32string_view text) const {
  const auto found = std::ranges::find_if(
      spellings_, [&](const Spelling& spelling) { return text.starts_with(spelling.text); });
  return found == spellings_.end() ? nullptr : &*found;
}

std::optional<Symbols> Symbols::withoutEmptyBlank() const {
  Symbols others = *this;
  const auto isEmptyBlank = [](const Spelling& spelling) {
    return spelling.text == U" " && spelling.content == Content::Empty;
  };
  return std::erase_if(others.spellings_, isEmptyBlank) > 0 ? std::optional(others) : std::nullopt;
}

bool Symbols::areUsual() const { return std::ranges::none_of(spellings_, &Spelling::declared); }

bool Symbols::hasDigits() const {
  return std::ranges::any_of(spellings_, [](const Spelling& spelling) {
    return spelling.text.find_first_of(U"0123456789") != std::string::npos;
  });
}

}  // namespace konane
