#pragma once

#include "compiler/search/explorer.hpp"

// These are the changes that the random searches make to a small position.
namespace konane {

/// Gives the stones on these cells to Black, and all others to White.
inline SmallPosition recoloured(SmallPosition position, WideBits blackCells) {
  const WideBits stones = position.own | position.enemy;
  return {stones & blackCells, stones & ~blackCells};
}

/// Takes back a jump of that colour, which makes the old position an option of the new.
SmallPosition beforeJump(const Explorer& explorer, SmallPosition after, Cell landing, Cell back,
                         Content colour);

/// Makes one small change, near a stone or among the cells that play reaches.
void mutate(const Explorer& explorer, Random& random, SmallPosition& position, WideBits reach);

}  // namespace konane
