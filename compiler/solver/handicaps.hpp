#pragma once

#include <atomic>

#include "compiler/game/game_store.hpp"

namespace konane {

/// A game that is played beside a board, as an index into `Handicaps`.
enum class Handicap : std::uint16_t {};

/// The games that a search plays beside its board. Threads cannot share a store, so these are copied out of
/// it. Any threads may read them, while none adds to them.
class Handicaps {
 public:
  /// An outcome takes one more bit beside its handicap.
  static constexpr std::size_t kMost = 1 << 15;

  struct Entry {
    Handicap negative{};
    bool isNumber = false;
    bool isAtLeastZero = false;
    int lead = 0;  // It is worth about so many free moves.
    // These are the negatives of Left's options, which is how her opponent sees them.
    std::vector<Handicap> options;
  };

  /// Adds the game with all its positions and their negatives. Gives nothing if there is no room for them.
  std::optional<Handicap> add(GameStore& store, GameId game);

  [[nodiscard]] const Entry& operator[](Handicap game) const {
    return entries_[static_cast<std::size_t>(game)];
  }

  /// True means that the first is at most the second. Among very many games it may miss that.
  [[nodiscard]] bool isKnownAtMost(Handicap low, Handicap high) const {
    const auto row = static_cast<std::size_t>(low);
    const auto column = static_cast<std::size_t>(high);
    if (row == column) return true;
    if (std::max(row, column) >= side_) return false;
    const Answer known = order_[row * side_ + column].load(std::memory_order_relaxed);
    return known == Answer::Unknown ? compare(low, high) : known == Answer::Yes;
  }

 private:
  enum class Answer : std::uint8_t { Unknown, Yes, No };

  std::optional<Handicap> copy(GameStore& store, GameId game);
  bool compare(Handicap low, Handicap high) const;  // NOLINT(modernize-use-nodiscard)

  std::vector<Entry> entries_;
  tsl::robin_map<GameId, Handicap> indices_;
  // This is a square table for the first games. It is filled on demand, and two threads can only write the
  // same answer.
  mutable std::vector<std::atomic<Answer>> order_;
  std::size_t side_ = 0;
};

}  // namespace konane
