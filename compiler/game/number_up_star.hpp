#pragma once

#include "compiler/game/dyadic.hpp"

namespace konane {

/// The game number + ups·↑ + ∗star. Such games add and compare by arithmetic, however large their trees are.
struct NumberUpStar {
  Dyadic number;
  std::int64_t ups = 0;
  std::int64_t star = 0;

  bool operator==(const NumberUpStar&) const = default;

  [[nodiscard]] bool isNumber() const { return ups == 0 && star == 0; }
  NumberUpStar operator-() const { return {-number, -ups, star}; }
  friend NumberUpStar operator+(const NumberUpStar& a, const NumberUpStar& b) {
    return {a.number + b.number, checkedAdd(a.ups, b.ups), a.star ^ b.star};
  }

  [[nodiscard]] bool isAtMost(const NumberUpStar& other) const {
    if (number != other.number) return number < other.number;
    const Dyadic::Wide upsAhead = Dyadic::Wide{other.ups} - ups;
    if (upsAhead == 0) return star == other.star;
    return upsAhead > 1 || (upsAhead == 1 && (star ^ other.star) != 1);  // ↑∗ is confused with 0.
  }

  [[nodiscard]] std::int64_t birthday() const {
    const std::int64_t count = ups < 0 ? -ups : ups;
    // Each up that is played away toggles a star, and a last ↑∗ takes two days.
    const std::int64_t lastStar = star ^ (count & 1);
    return checkedAdd(number.birthday(), checkedAdd(count, count > 0 && lastStar == 0 ? 1 : lastStar));
  }
};

}  // namespace konane
