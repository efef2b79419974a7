#pragma once

#include <array>

#include "konane/player.hpp"

namespace konane {

inline constexpr std::array<Player, 2> kPlayers{Player::Left, Player::Right};

constexpr const char* playerName(Player player) { return player == Player::Left ? "Left" : "Right"; }
constexpr const char* colourName(Player player) { return player == Player::Left ? "Black" : "White"; }
constexpr const char* playerLetter(Player player) { return player == Player::Left ? "L" : "R"; }

/// Multiplying by this turns a count of the player's free moves into a value, and a value into such a count.
constexpr int signOf(Player player) { return player == Player::Left ? 1 : -1; }

/// One value for each player.
template <typename Value>
struct PerPlayer {
  Value left{};
  Value right{};

  bool operator==(const PerPlayer&) const = default;
  Value& operator[](Player player) { return player == Player::Left ? left : right; }
  const Value& operator[](Player player) const { return player == Player::Left ? left : right; }
};

}  // namespace konane
