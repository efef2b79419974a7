#pragma once

#include <algorithm>
#include <utility>

#include "compiler/game/game_store.hpp"
#include "compiler/solver/bitboard.hpp"

namespace konane {

/// Remembers who wins a small position plus a game. It is a flat table that grows while memory allows, and
/// then overwrites. Keys are stored and compared whole.
class OutcomeTable {
 public:
  using Key = Stones<std::uint64_t>;

  explicit OutcomeTable(Budget& budget) : budget_(budget), entries_(kFirstSize) {}

  [[nodiscard]] std::optional<bool> find(Key stones, GameId game) const {
    const std::size_t home = homeOf(stones, game);
    for (std::size_t index = home; index < home + kWays; ++index) {
      if (entries_[index].stones == stones && entries_[index].game == game && entries_[index].weight != 0) {
        return entries_[index].wins;
      }
    }
    return std::nullopt;
  }

  void insert(Key stones, GameId game, bool wins) {
    if (++inserted_ == entries_.size() / 2) grow();
    place({stones, game, static_cast<std::uint8_t>(std::popcount(stones.own | stones.enemy) + 1), wins});
  }

  void prefetch(Key stones, GameId game) const { __builtin_prefetch(&entries_[homeOf(stones, game)]); }

 private:
  struct Entry {
    Key stones;
    GameId game{};
    std::uint8_t weight =
        0;  // A free slot has 0. Fuller positions cost more to solve again, and so are kept longer.
    bool wins = false;
  };
  // Most boards are tiny, so the table starts small.
  static constexpr std::size_t kFirstSize = 1024;
  static constexpr std::size_t kSmallSize = 1 << 16;
  // A key may sit in this many neighbouring slots, which take about one line of the cache to read.
  static constexpr std::size_t kWays = 4;

  [[nodiscard]] std::size_t homeOf(Key stones, GameId game) const {
    return combineHash(stones.own * 0xd6e8feb86659fd93 + static_cast<std::uint64_t>(game),
                       std::rotl(stones.enemy, 29)) &
           (entries_.size() - kWays);
  }

  void place(const Entry& entry) {
    Entry* home = &entries_[homeOf(entry.stones, entry.game)];
    *std::ranges::min_element(home, home + kWays, {}, &Entry::weight) = entry;
  }

  void grow() {
    // A small table always grows. A large one asks for twice its need, which leaves room for the rest of the
    // search.
    if (entries_.size() > kSmallSize && !budget_.affords(4 * entries_.size() * sizeof(Entry))) return;
    for (const Entry& entry : std::exchange(entries_, std::vector<Entry>(2 * entries_.size()))) {
      if (entry.weight != 0) place(entry);
    }
  }

  Budget& budget_;
  std::vector<Entry> entries_;
  std::size_t inserted_ = 0;
};

}  // namespace konane
