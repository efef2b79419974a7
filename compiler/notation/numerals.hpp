#pragma once

#include "compiler/game/dyadic.hpp"
#include "compiler/notation/token_stream.hpp"

namespace konane {

struct Numeral {
  Dyadic value;
  bool isFraction = false;  // as written, whatever its value
};

bool atNumeral(const TokenStream& tokens);

/// An unsigned integer, decimal, fraction or mixed number, in any of the spellings.
Numeral readNumeral(TokenStream& tokens);

/// The token's digits, or a refusal if they are too many.
std::int64_t countOf(const TokenStream& tokens, const Token& digits);

}  // namespace konane
