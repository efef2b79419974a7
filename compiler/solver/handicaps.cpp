#include "compiler/solver/handicaps.hpp"

#include <algorithm>
#include <bit>

namespace konane {

std::optional<Handicap> Handicaps::add(GameStore& store, GameId game) {
  // The table of order then takes 16 MB.
  constexpr std::size_t kMostOrdered = 4096;
  const std::optional<Handicap> added = copy(store, game);
  if (const std::size_t side = std::min(std::bit_ceil(entries_.size()), kMostOrdered); side > side_) {
    order_ = std::vector<std::atomic<Answer>>(side * side);
    side_ = side;
  }
  return added;
}

// A game and its negative come after all their options, so the table of order holds whatever a comparison
// needs.
std::optional<Handicap> Handicaps::copy(GameStore& store, GameId game) {
  if (const auto found = indices_.find(game); found != indices_.end()) return found->second;
  const Budget::Level level(store.budget());
  const std::array<GameId, 2> both{game, store.negate(game)};
  std::array<Entry, 2> fresh;
  for (const int side : {0, 1}) {
    const double stops = store.stop(both.at(side), Player::Left).approximate() +
                         store.stop(both.at(side), Player::Right).approximate();
    fresh.at(side) = {{},
                      store.isNumber(game),
                      store.atMost(GameId::Zero, both.at(side)),
                      static_cast<int>(std::clamp(stops / 2, -64.0, 64.0)),
                      {}};
    for (const GameId option : store.sortedOptions(both.at(1 - side), Player::Right)) {
      const std::optional<Handicap> index = copy(store, option);
      if (!index) return std::nullopt;
      fresh.at(side).options.push_back(*index);
    }
  }
  const std::size_t first = entries_.size();
  const std::size_t count = both[0] == both[1] ? 1 : 2;
  if (first + count > kMost) return std::nullopt;
  for (std::size_t side = 0; side < count; ++side) {
    fresh.at(side).negative = static_cast<Handicap>(first + count - 1 - side);
    entries_.push_back(std::move(fresh.at(side)));
    indices_[both.at(side)] = static_cast<Handicap>(first + side);
  }
  return static_cast<Handicap>(first);
}

// G <= H unless some Left option of G is >= H, or some Right option of H is <= G.
bool Handicaps::compare(Handicap low, Handicap high) const {
  const Handicaps& games = *this;
  const bool holds =
      std::ranges::none_of(games[low].options,
                           [&](Handicap seen) { return isKnownAtMost(high, games[seen].negative); }) &&
      std::ranges::none_of(games[games[high].negative].options,
                           [&](Handicap option) { return isKnownAtMost(option, low); });
  order_[static_cast<std::size_t>(low) * side_ + static_cast<std::size_t>(high)].store(
      holds ? Answer::Yes : Answer::No, std::memory_order_relaxed);
  return holds;
}

}  // namespace konane
