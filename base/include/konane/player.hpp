#pragma once

#include <cstdint>

namespace konane {

/// Left moves the black stones and likes positive values. Right moves the white ones.
enum class Player : std::uint8_t { Left, Right };

constexpr Player opponent(Player player) { return player == Player::Left ? Player::Right : Player::Left; }

}  // namespace konane
