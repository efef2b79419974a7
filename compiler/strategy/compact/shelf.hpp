#pragma once

#include "compiler/atlas/atlas_index.hpp"
#include "compiler/strategy/compact/sums.hpp"
#include "layout/shape.hpp"

namespace konane {

/// The boards that are known without any search: those of the atlas and of the families.
class Shelf {
 public:
  /// A value that is often a term of a sum, with the fewest stones that it takes.
  struct Summand {
    GameId game;
    std::int64_t stones;
  };
  using Endings = std::vector<std::shared_ptr<const Shape>>;

  Shelf(GameStore& store, const AtlasIndex& atlas) : store_(store), atlas_(atlas) {}

  [[nodiscard]] const AtlasIndex& atlas() const { return atlas_; }

  /// Gives the game with all its boards, of which there may be none.
  Term termOf(GameId game);
  /// Lists the shapes that are worth the game once Left's stone has arrived in them, the smallest first.
  const Endings& endingsOf(GameId game);
  const std::vector<Summand>& summands();

 private:
  GameStore& store_;
  const AtlasIndex& atlas_;
  tsl::robin_map<GameId, std::shared_ptr<const std::vector<TermBoard>>> parts_;
  std::map<GameId, Endings> endings_;
  std::vector<Summand> summands_;
};

}  // namespace konane
