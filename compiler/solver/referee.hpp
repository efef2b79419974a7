#pragma once

#include "base/crew.hpp"
#include "compiler/solver/dense_search.hpp"
#include "compiler/solver/play_search.hpp"

namespace konane {

/// Settles who wins positions of one small board beside games, with all the cores that are free.
template <typename Bits>
class Referee {
 public:
  using Key = Stones<Bits>;

  Referee(GameStore& store, const Board& board, Bits open, DenseThresholds thresholds)
      : store_(store), arena_(board, open), thresholds_(thresholds) {}

  [[nodiscard]] Key leastImage(Key stones) const { return arena_.symmetries.leastImage(stones); }
  /// Says whether `player`, moving first, wins the position less `game`.
  bool winsAgainst(Player player, Key stones, GameId game) {
    stones_ = player == Player::Left ? stones : stones.swapped();
    game_ = handicapOf(player == Player::Left ? store_.negate(game) : game);
    firstNode_ = search_.nodes();
    try {
      const bool wins = search_.winsFirst(stones_, game_).value();
      dismissHelpers();
      return wins;
    } catch (...) {
      dismissHelpers();
      throw;
    }
  }

 private:
  Handicap handicapOf(GameId game) {
    if (const auto known = arena_.games.add(store_, game)) return *known;
    arena_.games = {};
    arena_.outcomes.clear();
    if (const auto alone = arena_.games.add(store_, game)) return *alone;
    throw Error(LimitKind::Size, "the board's value has too many positions to be compared by play");
  }

  void dismissHelpers() {
    crew_.dismiss();
    arena_.outcomes.setShared(false);
  }

  bool poll() {
    Budget& budget = store_.budget();
    budget.tick(search_.nodes() - std::exchange(nodesTicked_, search_.nodes()));
    // Asking for the memory in use is slow, so a large table asks seldom.
    if (search_.nodes() >= nextLookAtTable_) {
      nextLookAtTable_ = search_.nodes() + search_.nodes() / 8;
      if (arena_.outcomes.shouldGrow(search_.nodes() + helpersNodes_, budget)) {
        dismissHelpers();
        arena_.outcomes.grow();
      }
    }
    // With helpers the count of steps would vary, and with it whatever is decided by a limit on them.
    if (crew_.isAtWork() || search_.nodes() - firstNode_ < thresholds_.nodesAlone || budget.countsExactly())
      return true;
    arena_.outcomes.setShared(true);
    if (!crew_.call([this] { help(); })) arena_.outcomes.setShared(false);
    return true;
  }

  void help() {
    PlaySearch<Bits> search(arena_, thresholds_.nodesBetweenPolls, [this] {
      helpersNodes_ += thresholds_.nodesBetweenPolls;
      return !crew_.isDismissed();
    });
    search.winsFirst(stones_, game_);
  }

  GameStore& store_;
  Arena<Bits> arena_;
  DenseThresholds thresholds_;
  PlaySearch<Bits> search_{arena_, thresholds_.nodesBetweenPolls, [this] { return poll(); }};
  Key stones_;  // This and the game are the present question.
  Handicap game_{};
  std::uint64_t firstNode_ = 0;
  std::uint64_t nodesTicked_ = 0;
  std::uint64_t nextLookAtTable_ = 0;
  std::atomic<std::uint64_t> helpersNodes_ = 0;
  Crew crew_{store_.budget().cores()};
};

}  // namespace konane
