#pragma once

#include <span>

#include "compiler/game/game_store.hpp"

namespace konane {

/// A copy of a game that belongs to no store, so that it can be carried from one store to another.
class PortableGame {
 public:
  PortableGame(GameStore& store, GameId game);
  /// Reads what `numbers` gave. Throws if that is damaged.
  explicit PortableGame(std::span<const std::int64_t> numbers);

  /// Gives the format's version, and then each position: -1 and the numerator, the exponent, the ups and the
  /// nimber; or else, for each player, the count of options and their indices.
  [[nodiscard]] std::vector<std::int64_t> numbers() const;

  [[nodiscard]] GameId into(GameStore& store) const;

 private:
  struct Position {
    std::optional<NumberUpStar> value;
    PerPlayer<std::vector<std::size_t>> options;  // These are indices of earlier positions.
  };

  std::size_t add(GameStore& store, GameId game, tsl::robin_map<GameId, std::size_t>& indices);

  std::vector<Position> positions_;  // The whole game comes last.
};

/// Gives the same game as a handle of another store.
inline GameId copied(GameStore& from, GameId game, GameStore& to) {
  return PortableGame(from, game).into(to);
}

}  // namespace konane
