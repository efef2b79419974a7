#pragma once

#include <algorithm>
#include <utility>

#include "compiler/game/game_store.hpp"
#include "compiler/solver/bitboard.hpp"

namespace konane {

/// Who wins a small position plus a game: a flat table that grows while memory allows, then overwrites.
/// Keys are stored and compared whole.
class OutcomeTable {
 public:
  using Key = Stones<std::uint64_t>;

  explicit OutcomeTable(Budget& budget) : budget_(budget), entries_(1024) {}

  [[nodiscard]] std::optional<bool> find(Key stones, Game game) const {
    const std::size_t home = homeOf(stones, game);
    for (std::size_t index = home; index < home + kWays; ++index) {
      if (entries_[index].stones == stones && entries_[index].game == game && entries_[index].weight != 0) {
        return entries_[index].wins;
      }
    }
    return std::nullopt;
  }

  void insert(Key stones, Game game, bool wins) {
    if (++inserted_ == entries_.size() / 2) grow();
    place({stones, game, static_cast<std::uint8_t>(std::popcount(stones.own | stones.enemy) + 1), wins});
  }

  void prefetch(Key stones, Game game) const { __builtin_prefetch(&entries_[homeOf(stones, game)]); }

 private:
  struct Entry {
    Key stones;
    Game game{};
    std::uint8_t weight = 0;  // 0 for a free slot; fuller positions are dearer to solve again
    bool wins = false;
  };
  static constexpr std::size_t kWays = 4;

  [[nodiscard]] std::size_t homeOf(Key stones, Game game) const {
    return combineHash(stones.own * 0xd6e8feb86659fd93 + static_cast<std::uint64_t>(game),
                       std::rotl(stones.enemy, 29)) &
           (entries_.size() - kWays);
  }

  void place(const Entry& entry) {
    Entry* home = &entries_[homeOf(entry.stones, entry.game)];
    *std::ranges::min_element(home, home + kWays, {}, &Entry::weight) = entry;
  }

  void grow() {
    // Asks for twice the need, which leaves room for the rest of the search.
    if (entries_.size() > (1U << 16) && !budget_.affords(4 * entries_.size() * sizeof(Entry))) return;
    for (const Entry& entry : std::exchange(entries_, std::vector<Entry>(2 * entries_.size()))) {
      if (entry.weight != 0) place(entry);
    }
  }

  Budget& budget_;
  std::vector<Entry> entries_;
  std::size_t inserted_ = 0;
};

}  // namespace konane
