#pragma once

#include "compiler/strategy/compact/shelf.hpp"

namespace konane {

/// Writes a value as a sum, knowing nothing of how it was typed.
class Splitter {
 public:
  Splitter(GameStore& store, Shelf& shelf, BoardNeeds needs) : store_(store), shelf_(shelf), needs_(needs) {}

  /// Replaces `best` whenever it finds a smaller sum whose terms are all on the shelf.
  void improve(GameId game, std::optional<Sum>& best);

  /// Lists sums that make the game simpler, though a term may still need a construction.
  std::vector<GameIds> looseSums(GameId game);

 private:
  /// A value that is taken from a game, and what is left.
  struct Peel {
    GameId taken;
    GameId rest;
  };

  /// Each of these looks for sums in which the terms `taken` are followed by terms that are worth `rest`.
  void splitFurther(const Sum& taken, GameId rest, std::optional<Sum>& best);
  void splitInTwo(const Sum& taken, GameId rest, std::optional<Sum>& best);

  const std::optional<Sum>& splitNumber(GameId number);
  /// Adds a term from the shelf, or the terms of a number.
  std::optional<Sum> plus(const std::optional<Sum>& sum, GameId game);
  std::vector<Peel> peelsOf(GameId game, const GameIds& values);
  std::vector<Peel> shiftsOf(GameId game);
  /// Lists the peels that leave fewer positions, the best first.
  std::vector<Peel> simplifyingPeelsOf(GameId game);

  GameStore& store_;
  Shelf& shelf_;
  BoardNeeds needs_;
  std::map<GameId, std::optional<Sum>> numbers_;
};

}  // namespace konane
