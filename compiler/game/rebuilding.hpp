#pragma once

#include <functional>

#include "compiler/game/game_store.hpp"

namespace konane {

/// Computes a function of the form f(G) = {f(G^L) + bonus | f(G^R) - bonus}, once for each position.
class Rebuilder {
 public:
  using Direct = std::function<std::optional<GameId>(GameId)>;

  /// `direct` gives the result wherever the recursion does not apply. Each option takes each of the bonuses.
  Rebuilder(GameStore& store, GameIds bonuses, Direct direct)
      : store_(store), bonuses_(std::move(bonuses)), direct_(std::move(direct)) {}
  Rebuilder(GameStore& store, GameId bonus, Direct direct)
      : Rebuilder(store, GameIds{bonus}, std::move(direct)) {}

  GameId operator()(GameId game) {
    if (const auto found = known_.find(game); found != known_.end()) return found->second;
    const Budget::Level level(store_.budget());
    const std::optional<GameId> direct = direct_(game);
    const GameId result = direct ? *direct : store_.make(formOf(game));
    return known_[game] = result;
  }

  /// Gives the options of the recursion, before they are simplified.
  Form formOf(GameId game) {
    Form form;
    for (const Player player : kPlayers) {
      for (const GameId option : store_.options(game, player)) {
        for (const GameId bonus : bonuses_)
          form[player].push_back(
              store_.add((*this)(option), player == Player::Left ? bonus : store_.negate(bonus)));
      }
    }
    return form;
  }

 private:
  GameStore& store_;
  GameIds bonuses_;
  Direct direct_;
  tsl::robin_map<GameId, GameId> known_;
};

}  // namespace konane
