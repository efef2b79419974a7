#pragma once

#include "compiler/search/aim.hpp"
#include "compiler/search/explorer.hpp"

// These are the parts that all random walks through small positions share.
namespace konane {

/// A goal that is its own negative is far easier to hit among boards that are too. One search in so many does
/// without.
inline constexpr int kOddsOfAsymmetry = 4;

/// Gives the fewest stones that the atlas has for the value, or INT_MAX.
int stonesKnown(const Atlas& atlas, GameStore& store, GameId game, Quest quest);

/// Gives the stones on these cells to Black, and all others to White.
inline SmallPosition recoloured(SmallPosition position, WideBits blackCells) {
  const WideBits stones = position.own | position.enemy;
  return {stones & blackCells, stones & ~blackCells};
}

/// Gives the cells of Black's colour on a checkerboard.
inline WideBits blackCellsOf(const Explorer& explorer, SmallPosition position) {
  const WideBits dark = explorer.darkCells();
  return (position.own & dark) != 0 || (position.enemy & ~dark) != 0 ? dark : ~dark;
}

/// Makes one small change, near a stone or where play reaches.
void mutate(const Explorer& explorer, Random& random, SmallPosition& position, WideBits reach);

/// These are the reflections and half turns of the square window, about a cell or between cells. The first
/// two keep a checkerboard one.
inline constexpr std::array<Frame, 6> kMirrors{{{{9, 0}, kWest, kNorth},
                                                {{9, 10}, kWest, kSouth},
                                                {{10, 0}, kWest, kNorth},
                                                {{0, 0}, kNorth, kEast},
                                                {{9, 9}, kWest, kSouth},
                                                {{10, 10}, kWest, kSouth}}};

/// Repeats each change from `before`, mirrored and in the other colour.
SmallPosition symmetrized(const Explorer& explorer, SmallPosition after, SmallPosition before,
                          const Frame& mirror);

/// The board that a search holds for one value, and how often it has met or used that value.
struct HeldBoard {
  SmallPosition position;
  int fewestStones = INT_MAX;
  unsigned meetings = 0;

  /// Takes the new board unless it is much larger. One with a few idle stones often leads further than the
  /// smallest.
  void meet(SmallPosition other);
};

/// Decides at random whether to accept a step that raises the cost by `rise`.
bool acceptsUphill(Random& random, int rise);

}  // namespace konane
