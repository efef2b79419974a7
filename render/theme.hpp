#pragma once

#include <array>
#include <string_view>

#include "render/scene.hpp"

namespace konane {

struct Theme {
  std::string_view name;
  Ink page, board, grid, text, faintText;
  Ink blackStone, blackRim, whiteStone, whiteRim;
  Ink left, right;  // These are for the players' routes and regions.
  Ink accent;       // This is for focal points and the author's marks.
  Ink lightTint, middleTint, darkTint;
};

/// The tints of `paper` differ in lightness and its routes in dashing, so both survive black-and-white print.
/// `color` takes its hues from Okabe and Ito's palette for colour-blind readers.
inline constexpr std::array<Theme, 3> kThemes{{
    {"paper", Ink{0xffffff}, Ink{0xffffff}, Ink{0xdcdcdc}, Ink{0x000000}, Ink{0x555555},  //
     Ink{0x111111}, Ink{0x111111}, Ink{0xffffff}, Ink{0x111111},                          //
     Ink{0x1b2f6b}, Ink{0x8a1c1c}, Ink{0xb01818},                                         //
     Ink{0xdcdcdc}, Ink{0xb2b2b2}, Ink{0x7c7c7c}},
    {"color", Ink{0xffffff}, Ink{0xfdfaf3}, Ink{0xe0dacb}, Ink{0x1a1a1a}, Ink{0x5f5a50},  //
     Ink{0x161616}, Ink{0x161616}, Ink{0xffffff}, Ink{0x2b2b2b},                          //
     Ink{0x0072b2}, Ink{0xd55e00}, Ink{0xb8336a},                                         //
     Ink{0xbfe1f6}, Ink{0xf5e663}, Ink{0x4dbb9d}},
    {"dark", Ink{0x16181d}, Ink{0x3a404b}, Ink{0x4d5461}, Ink{0xf0f0f0}, Ink{0xb0b6c0},  //
     Ink{0x050505}, Ink{0x9aa1ad}, Ink{0xf5f5f5}, Ink{0xf5f5f5},                         //
     Ink{0x6cc3f5}, Ink{0xffa64d}, Ink{0xff7ab0},                                        //
     Ink{0x35607f}, Ink{0x80752a}, Ink{0x1f8a6c}},
}};

inline constexpr double kTitleSize = 10;
inline constexpr double kLabelSize = 8;
inline constexpr double kSmallSize = 6;

}  // namespace konane
