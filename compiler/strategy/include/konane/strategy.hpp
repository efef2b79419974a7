#pragma once

namespace konane {

/// The ways to lay a game out as a board.
enum class Strategy {
  CarvalhoSantos,  // The construction of the paper, whose size grows with the game's tree.
  Compact,         // The smallest board that can be found.
  Crossbar,        // Our own construction, whose size grows with the game's graph.
};

}  // namespace konane
