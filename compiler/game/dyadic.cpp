// Every number among the short games is a fraction whose denominator is a power of 2. Arithmetic is done on
// 128 bits, where the sum of two such numbers always fits, and a result that does not fit back into 64 is
// refused.
#include "compiler/game/dyadic.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace konane {

std::int64_t checkedAdd(std::int64_t a, std::int64_t b) { return (Dyadic(a) + b).numerator(); }

Dyadic Dyadic::fraction(Wide numerator, int exponent) {
  if (numerator == 0) return {};
  while (exponent > 0 && numerator % 2 == 0) {
    const int shift = std::min(exponent, std::countr_zero(static_cast<std::uint64_t>(numerator)));
    numerator >>= shift;
    exponent -= shift;
  }
  if (exponent > kMaxExponent || numerator > INT64_MAX || numerator < -INT64_MAX) throw HugeNumber();
  Dyadic result(static_cast<std::int64_t>(numerator));
  result.exponent_ = exponent;
  return result;
}

double Dyadic::approximate() const { return std::ldexp(static_cast<double>(numerator_), -exponent_); }

std::string Dyadic::text() const {
  return std::to_string(numerator_) + (isInteger() ? "" : "/" + std::to_string(denominator()));
}

std::optional<Dyadic> Dyadic::leftOption() const {
  if (isInteger() && numerator_ <= 0) return std::nullopt;
  return fraction(Wide{numerator_} - 1, exponent_);
}

std::optional<Dyadic> Dyadic::rightOption() const {
  if (isInteger() && numerator_ >= 0) return std::nullopt;
  return fraction(Wide{numerator_} + 1, exponent_);
}

std::int64_t Dyadic::birthday() const {
  const std::int64_t whole = std::abs(numerator_) >> exponent_;
  return isInteger() ? whole : whole + 1 + exponent_;
}

Dyadic simplestBetween(std::optional<Dyadic> low, std::optional<Dyadic> high) {
  if (high && *high <= 0) return -simplestBetween(-*high, low ? std::optional(-*low) : std::nullopt);
  if (!low || *low < 0) return 0;
  for (int exponent = 0;; ++exponent) {
    const Dyadic::Wide below = (Dyadic::Wide{low->numerator()} << exponent) >> low->exponent();
    const Dyadic candidate = Dyadic::fraction(below + 1, exponent);
    if (!high || candidate < *high) return candidate;
  }
}

}  // namespace konane
