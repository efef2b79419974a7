#include "render/latex_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace konane {
namespace {

struct Escape {
  char32_t character;
  std::string_view latex;
};

constexpr auto kEscapes = std::to_array<Escape>({
    {U'\\', "\\textbackslash{}"},
    {U'{', "\\{"},
    {U'}', "\\}"},
    {U'$', "\\$"},
    {U'%', "\\%"},
    {U'&', "\\&"},
    {U'#', "\\#"},
    {U'_', "\\_"},
    {U'^', "\\textasciicircum{}"},
    {U'~', "\\textasciitilde{}"},
    {U'<', "\\textless{}"},
    {U'>', "\\textgreater{}"},
    {U'|', "\\textbar{}"},
    {U'-', "-{}"},
    {U'`', "\\textasciigrave{}"},
    {U'\'', "\\textquotesingle{}"},
    {U'"', "\\texttt{\\char34}"},
    {U'↑', "$\\uparrow$"},
    {U'↓', "$\\downarrow$"},
    {U'⇑', "$\\Uparrow$"},
    {U'⇓', "$\\Downarrow$"},
    {U'∗', "$\\ast$"},
    {U'−', "$-$"},
    {U'≤', "$\\le$"},
    {U'≥', "$\\ge$"},
    {U'≠', "$\\ne$"},
    {U'∣', "$\\mid$"},
    {U'‖', "$\\|$"},
    {U'∖', "$\\setminus$"},
    {U'→', "$\\to$"},
    {U'⧾', "$+$"},
    {U'⧿', "$-$"},
    {U'ʻ', "`"},
});

// LaTeX knows the characters below U+0180 and a few others. Its default font encoding lacks some of them.
constexpr char32_t kFirstUnknown = 0x180;
constexpr std::u32string_view kAlsoKnown = U"ȘșȚț–—‘’“”†‡•…€‚„‹›";
constexpr std::u32string_view kOnlyInT1 = U"«»ÐÞðþĄąĐđĘęĮįŊŋŲų‚„‹›";
constexpr std::u32string_view kUnknown = U"ĦħĸĿŀŉŦŧſ";

bool isAmong(char32_t character, std::u32string_view characters) {
  return characters.find(character) != std::u32string_view::npos;
}

bool isKnown(char32_t character) {
  const bool isControl = character >= 0x7F && character < 0xA0;
  return character < kFirstUnknown ? !isControl && !isAmong(character, kUnknown)
                                   : isAmong(character, kAlsoKnown);
}

}  // namespace

std::optional<std::string> escapeLatex(const std::string& text) {
  std::string latex;
  for (const char32_t character : decodeUtf8(text)) {
    const auto* escape = std::ranges::find(kEscapes, character, &Escape::character);
    if (escape != kEscapes.end()) {
      latex += escape->latex;
    } else if (character >= U'₀' && character <= U'₉') {
      latex += fmt::format("$_{}$", static_cast<int>(character - U'₀'));
    } else if (character <= U' ') {
      latex += ' ';
    } else if (isAmong(character, kOnlyInT1)) {
      latex += "{\\fontencoding{T1}\\selectfont " + encodeUtf8({&character, 1}) + "}";
    } else if (isKnown(character)) {
      latex += encodeUtf8({&character, 1});
    } else {
      return std::nullopt;
    }
  }
  return latex;
}

std::optional<std::string> latexOf(const Text& text) {
  return text.latex.empty() ? escapeLatex(text.plain) : text.latex;
}

Text operator+(const Text& first, const Text& second) {
  Text both{first.plain + second.plain, {}};
  if (first.latex.empty() && second.latex.empty()) return both;
  const auto before = latexOf(first);
  const auto after = latexOf(second);
  if (before && after) both.latex = *before + *after;
  return both;
}

}  // namespace konane
