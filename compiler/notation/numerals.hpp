#pragma once

#include "compiler/game/dyadic.hpp"
#include "compiler/notation/token_stream.hpp"

namespace konane {

struct Numeral {
  Dyadic value;
  bool isFraction = false;  // It was written as a fraction, whatever its value is.
  bool hasLetter = false;
};

bool atNumeral(const TokenStream& tokens);

/// Reads an integer, decimal, fraction or mixed number, in any of the spellings. A sign before it is not
/// read.
Numeral readNumeral(TokenStream& tokens);

/// Reads the denominator after a slash, and divides by it. `first` begins the numerator.
Dyadic readQuotient(TokenStream& tokens, const Token& first, std::int64_t numerator);

/// Reads a whole number that has no brackets of its own: digits of any kind, a letter, or a product such as
/// 2n.
std::int64_t readCount(TokenStream& tokens);

/// Reads a sum such as 2n-1, and the bracket that closes it. The sum must not be negative.
std::int64_t readEnclosedCount(TokenStream& tokens, Symbol close);

}  // namespace konane
