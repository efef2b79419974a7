#pragma once

#include "compiler/strategy/chooser.hpp"

namespace konane {

/// Distinct games born on exactly `day`, 4 or later. None is a number plus ups and a nimber.
GameIds randomGames(GameStore& store, int day, std::size_t count, std::uint64_t seed);

/// Distinct games of day 4 that have two or three options on each side, which are drawn evenly from day 3.
GameIds randomWideGames(GameStore& store, std::size_t count, std::uint64_t seed);

/// Written games of one kind.
struct NamedGames {
  std::string name;
  std::vector<std::string> games;
};

/// Gives 200 games of the kinds that users type: hot sums, large nimbers, positions of each ruleset, and
/// games of days 4 and 5.
std::vector<NamedGames> mixedGames(std::uint64_t seed);

/// Stones of either colour, and blocked cells, on cells drawn at random.
Board randomBoard(Random& random, int width, int height, int stones, int blocked = 0);

/// Clumps of stones a few cells apart, so that play in one may just reach another.
Board randomClusters(Random& random);

/// A full checkerboard with two stones taken from its middle, as a game begins.
Board opening(int width, int height);

/// Plays an opening at random, in turn, until it has exactly so many stones. Some game must last that long.
Board randomEndgame(Random& random, int width, int height, int stones);

/// Gives an opening on 18 x 18, which no solver can finish.
Board hopelessOpening();

/// This reads the atlas once.
const Atlas& builtInAtlas();

/// Lays a game out by one strategy, and does not verify it.
BuiltBoard built(KnownBoards& known, GameId game, Strategy strategy = Strategy::CarvalhoSantos,
                 BoardNeeds needs = {});

}  // namespace konane
