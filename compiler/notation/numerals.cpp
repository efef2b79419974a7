#include "compiler/notation/numerals.hpp"

#include <fmt/format.h>

#include <boost/multiprecision/cpp_int.hpp>

namespace konane {
namespace {

// This is wide enough to reduce any fraction that a person would write, before judging whether it fits.
using Big = boost::multiprecision::uint1024_t;
// Neither so many digits nor such a power of 2 can overflow that type.
constexpr std::size_t kMaxDigits = 200;
constexpr int kMaxPower = 1000;

[[noreturn]] void refuseAsHuge(const TokenStream& tokens, const Token& token) {
  tokens.fail(token, HugeNumber());
}

Big bigOf(const TokenStream& tokens, const Token& token, std::string_view digits) {
  if (digits.size() > kMaxDigits) refuseAsHuge(tokens, token);
  Big value = 0;
  for (const char digit : digits) value = value * 10 + (digit - '0');
  return value;
}

Dyadic quotient(const TokenStream& tokens, const Token& first, Big numerator, Big denominator) {
  if (denominator == 0) tokens.fail(first, "division by zero");
  int exponent = 0;
  for (; (denominator & 1) == 0; denominator >>= 1) ++exponent;
  if (numerator % denominator != 0) {
    tokens.fail(first, fmt::format("'{}' is not a short game: its denominator is not a power of 2",
                                   tokens.since(first)));
  }
  numerator /= denominator;
  for (; exponent > 0 && (numerator & 1) == 0; numerator >>= 1) --exponent;
  if (numerator > INT64_MAX || exponent > Dyadic::kMaxExponent) refuseAsHuge(tokens, first);
  return Dyadic::fraction(numerator.convert_to<std::int64_t>(), exponent);
}

/// Reads digits, or 2^k, up to the bracket that closes them.
Big readEnclosed(TokenStream& tokens, Symbol close, bool allowPower) {
  const Token& base = tokens.expect(Symbol::Digits, "a whole number");
  Big value = bigOf(tokens, base, base.text);
  if (allowPower && (tokens.at(Symbol::Superscript) || tokens.accept(Symbol::Caret))) {
    if (value != 2) tokens.fail(base, "only 2 can be raised to a power here");
    const bool braced = tokens.accept(Symbol::OpenBrace);
    const Token& power =
        tokens.at(Symbol::Superscript) ? tokens.take() : tokens.expect(Symbol::Digits, "an exponent");
    if (braced) tokens.expect(Symbol::CloseBrace, "'}'");
    if (countOf(tokens, power) > kMaxPower) refuseAsHuge(tokens, power);
    value = Big(1) << countOf(tokens, power);
  }
  tokens.expect(close, close == Symbol::CloseBrace ? "'}'" : "')'");
  return value;
}

Dyadic readLatexFraction(TokenStream& tokens) {
  const Token& first = tokens.take();
  bool negative = false;
  const auto argument = [&](bool allowPower) {
    if (!tokens.accept(Symbol::OpenBrace)) return Big(tokens.takeOneDigit().text[0] - '0');
    if (tokens.accept(Symbol::Minus)) negative = !negative;
    return readEnclosed(tokens, Symbol::CloseBrace, allowPower);
  };
  const Big numerator = argument(false);
  const Big denominator = argument(true);
  const Dyadic size = quotient(tokens, first, numerator, denominator);
  return negative ? -size : size;
}

Dyadic readFractionSign(TokenStream& tokens) {
  if (tokens.at(Symbol::Frac)) return readLatexFraction(tokens);
  const Token& sign = tokens.take();
  return quotient(tokens, sign, sign.text[0] - '0', sign.text[2] - '0');
}

bool atFractionSign(const TokenStream& tokens) {
  return tokens.at(Symbol::Frac) || tokens.at(Symbol::Vulgar);
}

}  // namespace

bool atNumeral(const TokenStream& tokens) {
  return tokens.at(Symbol::Digits) || tokens.at(Symbol::Decimal) || atFractionSign(tokens);
}

std::int64_t countOf(const TokenStream& tokens, const Token& digits) {
  const auto count = toInteger(digits.text);
  if (!count) refuseAsHuge(tokens, digits);
  return *count;
}

Numeral readNumeral(TokenStream& tokens) {
  if (atFractionSign(tokens)) return {readFractionSign(tokens), true};
  const Token& first = tokens.take();
  if (first.symbol == Symbol::Decimal) {
    const std::size_t point = first.text.find('.');
    const std::string decimals = first.text.substr(point + 1);
    return {quotient(tokens, first, bigOf(tokens, first, first.text.substr(0, point) + decimals),
                     bigOf(tokens, first, "1" + std::string(decimals.size(), '0'))),
            true};
  }
  if (atFractionSign(tokens)) {
    tokens.noteGap();
    const Dyadic fraction = readFractionSign(tokens);
    if (fraction < 0)
      tokens.fail(first, "a mixed number cannot have a negative fraction; write it with '+' or '-'");
    return {Dyadic(countOf(tokens, first)) + fraction, true};
  }
  if (!tokens.accept(Symbol::Slash)) return {countOf(tokens, first), false};
  Big denominator = 0;
  if (tokens.accept(Symbol::OpenParen)) {
    denominator = readEnclosed(tokens, Symbol::CloseParen, true);
  } else {
    const Token& digits = tokens.expect(Symbol::Digits, "a denominator");
    denominator = bigOf(tokens, digits, digits.text);
  }
  return {quotient(tokens, first, bigOf(tokens, first, first.text), denominator), true};
}

}  // namespace konane
