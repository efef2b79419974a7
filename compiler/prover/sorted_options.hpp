#pragma once

#include <unordered_map>

#include "compiler/game/game_store.hpp"

namespace konane {

/// Remembers the options of games in the order in which a proof counts them.
class SortedOptions {
 public:
  explicit SortedOptions(GameStore& store) : store_(store) {}

  /// The reference stays valid.
  const GameIds& of(GameId game, Player player) {
    const auto [place, isNew] = options_.try_emplace(pairKey(game, static_cast<GameId>(player)));
    if (isNew) place->second = store_.sortedOptions(game, player);
    return place->second;
  }

 private:
  GameStore& store_;
  std::unordered_map<std::uint64_t, GameIds> options_;
};

}  // namespace konane
