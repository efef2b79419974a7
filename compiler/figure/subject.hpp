#pragma once

#include "compiler/notation/parser.hpp"
#include "layout/construction.hpp"
#include "render/scene.hpp"

namespace konane {

/// What a figure shows.
struct Subject {
  const Construction& layout;   // A board that was not laid out has no tagged stones and no sub-games.
  GameIds games;                // This is the game of each `PlanNode` that the sub-games name.
  std::optional<GameId> value;  // A figure that needs the value solves the board if it is not given here.
  Scope scope;                  // A path may use these names.

  /// If moves were played on the board, these are the moves and the board before them.
  std::vector<Move> played;
  const Board* beforePlay = nullptr;

  [[nodiscard]] bool hasBoard() const { return !boundsOf(layout.board).empty(); }
  [[nodiscard]] GameId gameOf(int subgame) const {
    return games.at(static_cast<std::size_t>(layout.subgames[subgame].node));
  }
};

/// Lists the sub-games along a path such as `L:^*/R:0`, without the whole game.
std::vector<int> followPath(GameStore& store, const Subject& subject, const std::string& path);

/// Gives the first sub-game with the focal point at which the path ends. An empty path gives the whole game.
int subgameAt(GameStore& store, const Subject& subject, const std::string& path);

/// Gives the moves to the end of the path, less those that have been played. An empty path has none.
std::vector<Move> movesTo(GameStore& store, const Subject& subject, const std::string& path);

/// Throws unless the subject's board comes with its gadgets and sub-games.
void requireAnnotations(const Subject& subject);

/// Writes a value in Unicode, spaced as TeX would space it, unless it has more characters than `longest`.
/// With `mayUseSigns` its fractions are written as ½, if all of them can be.
std::optional<std::string> spacedValue(GameStore& store, GameId game, std::size_t longest, bool mayUseSigns);

/// Sets a value as mathematics.
Text valueText(GameStore& store, GameId game);

}  // namespace konane
