#pragma once

#include "compiler/assembly/annotation.hpp"
#include "compiler/atlas/atlas.hpp"

namespace konane {

/// What is to be assembled.
struct AssemblyRequest {
  GameId goal{};
  Environment environment = Environment::Alone;
  bool checkerboard = false;
  int toBeat = INT_MAX;  // Only a board with fewer stones is wanted.
  std::uint64_t seed = 0;
  int attempts = 1;
};

/// Says whether the game is small enough to be tried.
bool mayBeAssembled(GameStore& store, GameId game);

/// Tries to put a board together from the atlas's boards of the goal's options, for up to a few seconds. The
/// board holds all its play. The result depends on the seed, and not on what the store has seen.
std::optional<Assembled> assemble(GameStore& store, const Atlas& atlas, const AssemblyRequest& request);

}  // namespace konane
