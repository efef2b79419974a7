#pragma once

#include <set>

#include "compiler/game/game_graph.hpp"
#include "compiler/game/written_game.hpp"
#include "compiler/strategy/built_board.hpp"
#include "compiler/strategy/compact/splitter.hpp"

namespace konane {

/// Offers a board for a game that is no integer, if it finds one with fewer stones than `toBeat`.
using BoardSource = std::function<std::optional<TermBoard>(const GameGraph& game, std::int64_t toBeat)>;

/// Keeps the smallest board so far of one game, and of each term of the sums that it may be written as.
class Compactor {
 public:
  Compactor(KnownBoards& known, const GameGraph& graph, BoardNeeds needs, const TypedSums& typed);

  /// Asks the source about the terms, and then about the whole. Gives the game's smallest board, unless an
  /// earlier call has given that. The first call also looks among the known boards and their sums.
  std::optional<BuiltBoard> improveBy(const BoardSource& source);

 private:
  struct Progress {
    std::optional<Sum> best;
    std::vector<GameIds> sums;  // The game is the sum of each of these lists.
  };

  Progress startOn(GameId game);
  /// Spends no work on a board that would have `ceiling` stones or more.
  const std::optional<Sum>& improved(GameId game, std::int64_t ceiling, const BoardSource& source);
  GameIds mostPromisingSum(GameId game);
  BuiltBoard boardOf(const Sum& sum);

  KnownBoards& known_;
  GameStore& store_;
  GameId game_;
  BoardNeeds needs_;
  const TypedSums& typed_;
  std::map<GameId, Progress> progress_;
  std::set<GameId> asked_;  // The present source has been asked about these games.
  std::int64_t ceiling_;    // The next board of the whole game must have fewer stones.
};

}  // namespace konane
