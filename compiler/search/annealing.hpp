#pragma once

#include <functional>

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

/// Takes back a jump of that colour, which makes the old position an option of the new.
SmallPosition beforeJump(const Explorer& explorer, SmallPosition after, Cell landing, Cell back,
                         Content colour);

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

inline constexpr int kChildrenPerParent = 25;

/// What the children of a board must be like.
struct Breeding {
  int maxPositions = 0;  // A parent with a larger tree has none.
  bool checkerboard = false;
  std::optional<Frame> mirror;
};

/// Gives about so many boards, which differ from the parent by a change or two.
std::vector<SmallPosition> childrenOf(Explorer& explorer, Random& random, SmallPosition parent,
                                      const Breeding& breeding);

/// The board that a search holds for one value, and how often it has met or used that value.
struct HeldBoard {
  SmallPosition position;
  int fewestStones = INT_MAX;
  unsigned meetings = 0;

  /// Takes the new board unless it is much larger. One with a few idle stones often leads further than the
  /// smallest.
  void meet(SmallPosition other);
};

/// Draws so many of the boards, and gives the one that costs least, which counts as met once more.
template <typename Held, typename Cost>
SmallPosition drawParent(std::vector<Held>& boards, Random& random, int draws, Cost cost) {
  Held* best = &boards[random.below(boards.size())];
  while (--draws > 0) {
    Held& other = boards[random.below(boards.size())];
    if (std::invoke(cost, other) < std::invoke(cost, *best)) best = &other;
  }
  ++best->meetings;
  return best->position;
}

/// Decides at random whether to accept a step that raises the cost by `rise`.
bool acceptsUphill(Random& random, int rise);

}  // namespace konane
