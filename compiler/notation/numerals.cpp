#include "compiler/notation/numerals.hpp"

#include <fmt/format.h>

#include <boost/multiprecision/cpp_int.hpp>

namespace konane {
namespace {

// This is wide enough to reduce any fraction that a person would write, before judging whether it fits.
using Big = boost::multiprecision::int1024_t;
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
  if (numerator < 0) return -quotient(tokens, first, -numerator, denominator);
  if (denominator < 0) return -quotient(tokens, first, numerator, -denominator);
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

/// Takes the letter that may follow a number, as in 2n. Gives its value, or 1.
Big readFactor(TokenStream& tokens) {
  if (!tokens.atFactor()) return 1;
  const Token& letter = tokens.take();
  return bigOf(tokens, letter, letter.text);
}

Big readProduct(TokenStream& tokens) {
  if (!tokens.at(Symbol::Digits) && !tokens.at(Symbol::Superscript) && !tokens.at(Symbol::Subscript))
    tokens.unexpected("a whole number");
  const Token& digits = tokens.take();
  return bigOf(tokens, digits, digits.text) * (digits.symbol == Symbol::Digits ? readFactor(tokens) : 1);
}

void expectClose(TokenStream& tokens, Symbol close) {
  tokens.expect(close, close == Symbol::CloseBrace ? "'}'" : close == Symbol::CloseParen ? "')'" : "']'");
}

Big readEnclosedSum(TokenStream& tokens, Symbol close) {
  Big sum = 0;
  do {
    const bool isNegative = tokens.accept(Symbol::Minus);
    sum += readProduct(tokens) * (isNegative ? -1 : 1);
  } while (tokens.at(Symbol::Minus) || tokens.accept(Symbol::Plus));
  expectClose(tokens, close);
  return sum;
}

std::int64_t asCount(const TokenStream& tokens, const Token& first, const Big& value) {
  if (value > INT64_MAX) refuseAsHuge(tokens, first);
  if (value < 0) tokens.fail(first, fmt::format("this comes to {}, but it must be 0 or more", value.str()));
  return value.convert_to<std::int64_t>();
}

/// Reads a sum, or 2^k, and the bracket that closes it.
Big readEnclosedDenominator(TokenStream& tokens, Symbol close) {
  if (!tokens.at(Symbol::Superscript, 1) && !tokens.at(Symbol::Caret, 1))
    return readEnclosedSum(tokens, close);
  const Token& base = tokens.take();
  if (base.text != "2") tokens.fail(base, "only 2 can be raised to a power here");
  tokens.accept(Symbol::Caret);
  const Token& first = tokens.peek();
  const std::int64_t power = tokens.accept(Symbol::OpenBrace) ? readEnclosedCount(tokens, Symbol::CloseBrace)
                             : tokens.accept(Symbol::OpenParen)
                                 ? readEnclosedCount(tokens, Symbol::CloseParen)
                                 : readCount(tokens);
  if (power > kMaxPower) refuseAsHuge(tokens, first);
  expectClose(tokens, close);
  return Big(1) << power;
}

struct Fraction {
  Big numerator;
  Big denominator;
};

Fraction readFractionSign(TokenStream& tokens) {
  const Token& sign = tokens.take();
  if (sign.symbol == Symbol::Vulgar) {
    const auto parts = split(sign.text, '/');
    return {bigOf(tokens, sign, parts[0]), bigOf(tokens, sign, parts[1])};
  }
  const auto argument = [&](auto readEnclosed) {
    return tokens.accept(Symbol::OpenBrace) ? readEnclosed(tokens, Symbol::CloseBrace)
                                            : bigOf(tokens, sign, tokens.takeOneDigit().text);
  };
  return {argument(readEnclosedSum), argument(readEnclosedDenominator)};
}

bool atFractionSign(const TokenStream& tokens) {
  return tokens.at(Symbol::Frac) || tokens.at(Symbol::Vulgar);
}

Dyadic readSlashed(TokenStream& tokens, const Token& first, const Big& numerator) {
  const Token& below = tokens.peek();
  const Big denominator = tokens.accept(Symbol::OpenParen)
                              ? readEnclosedDenominator(tokens, Symbol::CloseParen)
                              : bigOf(tokens, below, tokens.expect(Symbol::Digits, "a denominator").text);
  if (tokens.atFactor()) {
    const char letter = tokens.take().letter;
    tokens.fail(
        first, fmt::format("'{0}' is ambiguous: write 3{1}/4 to multiply by {1}, or 3/(4{1}) to divide by it",
                           tokens.since(first), letter));
  }
  return quotient(tokens, first, numerator, denominator);
}

/// Gives the value, and says whether it was written as a fraction.
std::pair<Dyadic, bool> readValue(TokenStream& tokens) {
  const Token& first = tokens.peek();
  const auto timesFactor = [&](const Fraction& fraction) {
    const Big factor = readFactor(tokens);
    return std::pair(quotient(tokens, first, fraction.numerator * factor, fraction.denominator), true);
  };
  if (atFractionSign(tokens)) return timesFactor(readFractionSign(tokens));
  if (tokens.accept(Symbol::Decimal)) {
    const std::size_t point = first.text.find('.');
    const std::string decimals = first.text.substr(point + 1);
    return timesFactor({bigOf(tokens, first, first.text.substr(0, point) + decimals),
                        bigOf(tokens, first, "1" + std::string(decimals.size(), '0'))});
  }
  const Big whole = readProduct(tokens);
  if (tokens.accept(Symbol::Slash)) return {readSlashed(tokens, first, whole), true};
  if (!atFractionSign(tokens)) return {asCount(tokens, first, whole), false};
  constexpr const char* kLetterInMixed =
      "a letter beside a mixed number is ambiguous; write a sum with '+', or a product as in 3n/2";
  if (tokens.previous().letter != 0) tokens.fail(first, kLetterInMixed);
  tokens.noteGap();
  const auto [numerator, denominator] = readFractionSign(tokens);
  if (tokens.atFactor()) tokens.fail(first, kLetterInMixed);
  const Dyadic fraction = quotient(tokens, first, numerator, denominator);
  if (fraction < 0)
    tokens.fail(first, "a mixed number cannot have a negative fraction; write it with '+' or '-'");
  return {Dyadic(asCount(tokens, first, whole)) + fraction, true};
}

}  // namespace

bool atNumeral(const TokenStream& tokens) {
  return tokens.at(Symbol::Digits) || tokens.at(Symbol::Decimal) || atFractionSign(tokens);
}

Numeral readNumeral(TokenStream& tokens) {
  const auto [value, isFraction] = readValue(tokens);
  return {value, isFraction, tokens.previous().letter != 0};
}

Dyadic readQuotient(TokenStream& tokens, const Token& first, std::int64_t numerator) {
  return readSlashed(tokens, first, numerator);
}

std::int64_t readCount(TokenStream& tokens) {
  const Token& first = tokens.peek();
  return asCount(tokens, first, readProduct(tokens));
}

std::int64_t readEnclosedCount(TokenStream& tokens, Symbol close) {
  const Token& first = tokens.peek();
  return asCount(tokens, first, readEnclosedSum(tokens, close));
}

}  // namespace konane
