#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "base/counts.hpp"

namespace konane {

enum class Symbol : std::uint8_t {
  End,
  Digits,
  Decimal,
  Name,
  Quoted,  // This is the argument of a function, in quotes. The text is what they hold.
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
  Superscript,  // This is ² and its kin, or <2> after an arrow. The text holds the digits.
  Subscript,
  Vulgar,  // This is ½ and its kin. The text holds "1/2".
  Frac,    // This is \frac and its kin. The lexer writes \over in this way too.
  Comparison,
};

struct Token {
  Symbol symbol = Symbol::End;
  std::string text;
  std::size_t offset = 0;  // Both offsets count characters.
  std::size_t end = 0;
  int count = 1;        // This counts the bars in a run, or the arrows in ⇑.
  bool spaced = false;  // A space comes before it.
  bool latex = false;   // It was written as a LaTeX command.
  char letter = 0;      // These digits are the value of this letter, or with 'm' of a max or a min.
};

/// Brings the spellings of CGSuite, Unicode and LaTeX to one set of symbols. The last token is `End`.
std::vector<Token> tokenize(const std::u32string& text, const Letters& letters = {});

/// Says whether a definition may have this name: it must read as one name, and not as a built-in.
bool isFreeName(const std::string& word);

}  // namespace konane
