#pragma once

#include <string_view>

#include "konane/export.hpp"

namespace konane {

/// The ways to lay a game out as a board.
enum class Strategy {
  CarvalhoSantos,  // The construction of the paper, whose size grows with the game's tree.
  Compact,         // The smallest board that can be found.
  Crossbar,        // Our own construction, whose size grows with the game's graph.
  Checkerboard,    // Our construction in which each colour keeps to its own squares.
};

/// Gives the name that specs use, such as "carvalho-santos".
KONANE_EXPORT std::string_view nameOf(Strategy strategy);

/// Throws if no strategy has that name.
KONANE_EXPORT Strategy strategyNamed(std::string_view name);

}  // namespace konane
