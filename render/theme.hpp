#pragma once

#include <array>
#include <string_view>

#include "konane/player.hpp"
#include "render/scene.hpp"

namespace konane {

enum class Hatching : std::uint8_t { None, Rising, Falling, Crossed };

/// How the ground under one kind of gadget is drawn.
struct Tint {
  Ink fill;
  Hatching hatching = Hatching::None;
  bool isOutlined = false;
};

struct Theme {
  std::string_view name;
  Ink page, board, darkSquare, grid, text, faintText;
  Ink blackStone, blackRim, whiteStone, whiteRim;
  Ink left, right;          // These are for the players' moves, routes and options.
  Ink leftWash, rightWash;  // These are the ground within an option's outline.
  Ink accent;               // This is for focal points, stops and the author's marks.
  std::array<Tint, 5> tints;

  [[nodiscard]] Ink inkOf(Player player) const { return player == Player::Left ? left : right; }
  [[nodiscard]] Ink washOf(Player player) const { return player == Player::Left ? leftWash : rightWash; }
  /// Right's lines are dashed, which tells them from Left's without colour.
  [[nodiscard]] Paint lineOf(Player player, double width) const {
    return {{}, inkOf(player), width, player == Player::Right};
  }
};

/// The tints of `paper` differ in pattern and its routes in dashing, so both survive black-and-white print.
/// `color` takes its hues from Okabe and Ito's palette for colour-blind readers.
// clang-format off
inline constexpr std::array<Theme, 3> kThemes{{
    {"paper", Ink{0xffffff}, Ink{0xffffff}, Ink{0xdcdcdc}, Ink{0xe4e4e4}, Ink{0x000000}, Ink{0x555555},
     Ink{0x111111}, Ink{0x111111}, Ink{0xffffff}, Ink{0x111111},
     Ink{0x1b3a8a}, Ink{0x9c1c1c}, Ink{0xe9edf6}, Ink{0xf7eae9}, Ink{0x333333},
     {{{Ink{0xc4c4c4}},
       {Ink{0xffffff}, Hatching::Rising, true},
       {Ink{0xffffff}, Hatching::Crossed, true},
       {Ink{0xffffff}, Hatching::None, true},
       {Ink{0xffffff}, Hatching::Falling, true}}}},
    {"color", Ink{0xffffff}, Ink{0xfffdf8}, Ink{0xeadcbd}, Ink{0xe8e3d6}, Ink{0x1a1a1a}, Ink{0x5f5a50},
     Ink{0x161616}, Ink{0x161616}, Ink{0xffffff}, Ink{0x2b2b2b},
     Ink{0x0072b2}, Ink{0xd55e00}, Ink{0xe9f3fb}, Ink{0xfdeee2}, Ink{0xb8336a},
     {{{Ink{0xa9d7f3}}, {Ink{0xf5e663}}, {Ink{0x7fd0b6}}, {Ink{0xebc6dc}}, {Ink{0xd6d0c2}}}}},
    {"dark", Ink{0x16181d}, Ink{0x3a404b}, Ink{0x2a2f38}, Ink{0x484f5b}, Ink{0xf0f0f0}, Ink{0xb0b6c0},
     Ink{0x050505}, Ink{0x9aa1ad}, Ink{0xf5f5f5}, Ink{0xf5f5f5},
     Ink{0x6cc3f5}, Ink{0xffa64d}, Ink{0x3d4c5e}, Ink{0x524a48}, Ink{0xff7ab0},
     {{{Ink{0x356a90}}, {Ink{0x80752a}}, {Ink{0x1f8a6c}}, {Ink{0x80557a}}, {Ink{0x6a7180}}}}},
}};
// clang-format on

inline constexpr double kTitleSize = 10;
inline constexpr double kLabelSize = 8.5;
inline constexpr double kSmallSize = 7;

}  // namespace konane
