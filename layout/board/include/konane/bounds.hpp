#pragma once

#include <cstdint>

namespace konane {

/// The integers that a crossbar or a constructed checkerboard is built around.
struct Bounds {
  std::int64_t lo = 0;  // Every position of the game lies between these two.
  std::int64_t hi = 0;
  std::int64_t swing =
      0;  // The balance changes by so many free moves when the other player's stone takes over.
};

}  // namespace konane
