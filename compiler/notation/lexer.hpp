#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace konane {

enum class Symbol : std::uint8_t {
  End,
  Digits,
  Decimal,
  Name,
  OpenBrace,
  CloseBrace,
  OpenParen,
  CloseParen,
  OpenBracket,
  CloseBracket,
  Comma,
  Bars,
  Plus,
  Minus,
  PlusMinus,
  Colon,
  Dot,
  Slash,
  Underscore,
  Times,
  Star,
  Caret,
  Up,
  Down,
  Tiny,
  Miny,
  Superscript,  // ² and its kin, or <2> after an arrow; the text holds the digits
  Subscript,
  Vulgar,  // ½; the text holds "1/2"
  Frac,    // \frac
  Comparison,
};

struct Token {
  Symbol symbol = Symbol::End;
  std::string text;
  std::size_t offset = 0;  // in characters
  std::size_t end = 0;
  int count = 1;        // of bars, or of arrows in ⇑
  bool spaced = false;  // whether a space comes before it
  bool latex = false;   // whether it was written as a LaTeX command
};

/// Brings the spellings of CGSuite, Unicode and LaTeX to one set of symbols. The last token is `End`.
std::vector<Token> tokenize(const std::u32string& text);

/// Whether `define` may use the word: it must read as one name, and not as a built-in.
bool isFreeName(const std::string& word);

}  // namespace konane
