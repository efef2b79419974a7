#pragma once

#include <functional>

#include "compiler/assembly/assembled.hpp"
#include "compiler/atlas/atlas_index.hpp"

namespace konane {

/// What is to be assembled.
struct Commission {
  GameId goal{};
  Environment environment = Environment::Alone;
  bool checkerboard = false;
  int toBeat = INT_MAX;  // Only a board with fewer stones is wanted.
  std::uint64_t seed = 0;
};

/// Gives the known boards of a value that need no edge, endings among them.
using Stock = std::function<std::vector<Board>(GameId)>;

/// The atlas and the store must outlive the stock.
Stock stockOf(const AtlasIndex& atlas, GameStore& store);

/// Says whether the game is small enough to be tried.
bool mayBeAssembled(GameStore& store, GameId game);

/// Tries to put a board together from boards of the goal's options, for up to a few seconds. The board holds
/// all its play. The result depends on the seed, and not on what the store has seen.
std::optional<Assembled> assemble(GameStore& store, const Stock& stock, const Commission& commission);

}  // namespace konane
