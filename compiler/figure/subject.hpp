#pragma once

#include "compiler/notation/parser.hpp"
#include "layout/construction.hpp"
#include "render/scene.hpp"

namespace konane {

/// What a figure is of.
struct Subject {
  Construction layout;        // a board that was not laid out has no tagged stones and no sub-games
  Games games;                // for each node of the plan
  std::optional<Game> value;  // where it is known

  [[nodiscard]] Game gameOf(int subgame) const {
    return games.at(static_cast<std::size_t>(layout.subgames[subgame].node));
  }
};

/// The sub-games along a path such as `L:^*/R:0`, without the whole game.
std::vector<int> followPath(GameStore& store, const Subject& subject, const std::string& path,
                            const Scope& scope);

/// A value as mathematics.
Text valueText(GameStore& store, Game game);

}  // namespace konane
