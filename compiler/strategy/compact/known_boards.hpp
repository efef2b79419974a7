#pragma once

#include <functional>

#include "compiler/strategy/compact/sums.hpp"
#include "layout/shape.hpp"

namespace konane {

/// The boards that are known without any search, those of the atlas and of the families, for the games of one
/// store. It caches what it has looked up, and belongs to that store's thread.
class KnownBoards {
 public:
  /// A value that is often a term of a sum, with the fewest stones that it takes.
  struct Summand {
    GameId game;
    std::int64_t stones;
  };
  using Endings = std::vector<std::shared_ptr<const Shape>>;

  /// The atlas is asked for only when it is needed, since most commands need none.
  KnownBoards(GameStore& store, std::function<const Atlas&()> atlas)
      : store_(store), atlas_(std::move(atlas)) {}

  [[nodiscard]] GameStore& store() const { return store_; }
  [[nodiscard]] const Atlas& atlas() const { return atlas_(); }

  /// Gives the game with all its boards, of which there may be none.
  Term termOf(GameId game);
  /// Lists the shapes that are worth the game once Left's stone has arrived in them, the smallest first.
  const Endings& endingsOf(GameId game);
  /// Lists the values that have the shortest text and the smallest boards, and their negatives.
  const std::vector<Summand>& summands();

 private:
  GameStore& store_;
  std::function<const Atlas&()> atlas_;
  tsl::robin_map<GameId, std::shared_ptr<const std::vector<TermBoard>>> boards_;
  std::map<GameId, Endings> endings_;
  std::vector<Summand> summands_;
};

}  // namespace konane
