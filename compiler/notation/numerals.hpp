#pragma once

#include "compiler/game/dyadic.hpp"
#include "compiler/notation/token_stream.hpp"

namespace konane {

struct Numeral {
  Dyadic value;
  bool isFraction = false;  // It was written as a fraction, whatever its value is.
};

bool atNumeral(const TokenStream& tokens);

/// Reads an integer, decimal, fraction or mixed number, in any of the spellings. A sign before it is not
/// read.
Numeral readNumeral(TokenStream& tokens);

/// Reads the token's digits, and refuses them if they are too many.
std::int64_t countOf(const TokenStream& tokens, const Token& digits);

}  // namespace konane
