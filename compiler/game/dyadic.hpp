#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>

#include "konane/error.hpp"

namespace konane {

/// The `Limit` error of a number that does not fit.
struct HugeNumber : Error {
  HugeNumber()
      : Error(LimitKind::Number,
              "a number is too large to hold exactly: numerators stay below 2^63, and denominators at or "
              "below 2^62") {}
};

/// Throws `HugeNumber` where the sum does not fit.
std::int64_t checkedAdd(std::int64_t a, std::int64_t b);

/// The number numerator / 2^exponent, in lowest terms. A result that does not fit is refused, and never
/// rounded.
class Dyadic {
 public:
  using Wide = __int128_t;
  static constexpr int kMaxExponent = 62;

  constexpr Dyadic() = default;
  constexpr Dyadic(std::int64_t integer) : numerator_(integer) {}  // NOLINT(google-explicit-constructor)
  static Dyadic fraction(Wide numerator, int exponent);

  [[nodiscard]] std::int64_t numerator() const { return numerator_; }
  [[nodiscard]] int exponent() const { return exponent_; }
  [[nodiscard]] std::int64_t denominator() const { return std::int64_t{1} << exponent_; }
  [[nodiscard]] bool isInteger() const { return exponent_ == 0; }
  [[nodiscard]] std::int64_t floor() const { return numerator_ >> exponent_; }
  [[nodiscard]] Dyadic half() const { return fraction(numerator_, exponent_ + 1); }
  [[nodiscard]] double approximate() const;
  [[nodiscard]] std::string text() const;

  /// These give the options of the number's canonical form.
  [[nodiscard]] std::optional<Dyadic> leftOption() const;
  [[nodiscard]] std::optional<Dyadic> rightOption() const;
  [[nodiscard]] std::int64_t birthday() const;

  Dyadic operator-() const { return fraction(-Wide{numerator_}, exponent_); }
  friend Dyadic operator+(Dyadic a, Dyadic b) { return fraction(a.scaled() + b.scaled(), kMaxExponent); }
  friend Dyadic operator-(Dyadic a, Dyadic b) { return fraction(a.scaled() - b.scaled(), kMaxExponent); }
  friend bool operator==(Dyadic a, Dyadic b) = default;
  friend std::strong_ordering operator<=>(Dyadic a, Dyadic b) {
    return a.exponent_ == b.exponent_ ? a.numerator_ <=> b.numerator_ : a.scaled() <=> b.scaled();
  }

 private:
  [[nodiscard]] Wide scaled() const { return Wide{numerator_} << (kMaxExponent - exponent_); }

  std::int64_t numerator_ = 0;
  int exponent_ = 0;
};

/// Finds the simplest number strictly between the bounds. A missing bound is infinite.
Dyadic simplestBetween(std::optional<Dyadic> low, std::optional<Dyadic> high);

}  // namespace konane
