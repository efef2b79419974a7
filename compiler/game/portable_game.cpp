#include "compiler/game/portable_game.hpp"

#include <utility>

#include "base/errors.hpp"

namespace konane {
namespace {

constexpr std::int64_t kVersion = 1;
constexpr std::int64_t kNumberUpStar = -1;

}  // namespace

PortableGame::PortableGame(std::span<const std::int64_t> numbers) {
  const auto take = [&](std::int64_t least, std::int64_t most) {
    if (numbers.empty() || numbers[0] < least || numbers[0] > most)
      refuse("this stored game is damaged, or is from a later version");
    return std::exchange(numbers, numbers.subspan(1))[0];
  };
  take(kVersion, kVersion);
  do {
    Position position;
    if (!numbers.empty() && numbers[0] == kNumberUpStar) {
      take(kNumberUpStar, kNumberUpStar);
      const std::int64_t numerator = take(-INT64_MAX, INT64_MAX);
      position.value = {Dyadic::fraction(numerator, static_cast<int>(take(0, Dyadic::kMaxExponent))),
                        take(-INT64_MAX, INT64_MAX), take(0, INT64_MAX)};
    }
    for (const Player player : kPlayers) {
      for (std::int64_t count = position.value ? 0 : take(0, std::ssize(positions_)); count > 0; --count)
        position.options[player].push_back(take(0, std::ssize(positions_) - 1));
    }
    positions_.push_back(std::move(position));
  } while (!numbers.empty());
}

std::vector<std::int64_t> PortableGame::numbers() const {
  std::vector<std::int64_t> numbers{kVersion};
  for (const auto& [value, options] : positions_) {
    if (value) {
      numbers.insert(numbers.end(), {kNumberUpStar, value->number.numerator(), value->number.exponent(),
                                     value->ups, value->star});
      continue;
    }
    for (const Player player : kPlayers) {
      numbers.push_back(std::ssize(options[player]));
      numbers.insert(numbers.end(), options[player].begin(), options[player].end());
    }
  }
  return numbers;
}

PortableGame::PortableGame(GameStore& store, GameId game) {
  tsl::robin_map<GameId, std::size_t> indices;
  add(store, game, indices);
}

std::size_t PortableGame::add(GameStore& store, GameId game, tsl::robin_map<GameId, std::size_t>& indices) {
  if (const auto found = indices.find(game); found != indices.end()) return found->second;
  const Budget::Level level(store.budget());
  Position position;
  if (const NumberUpStar* value = store.numberUpStar(game)) {
    position.value = *value;
  } else {
    for (const Player player : kPlayers) {
      for (const GameId option : store.sortedOptions(game, player))
        position.options[player].push_back(add(store, option, indices));
    }
  }
  positions_.push_back(std::move(position));
  return indices[game] = positions_.size() - 1;
}

GameId PortableGame::into(GameStore& store) const {
  GameIds games;
  for (const Position& position : positions_) {
    Form form;
    for (const Player player : kPlayers) {
      for (const std::size_t option : position.options[player]) form[player].push_back(games[option]);
    }
    games.push_back(position.value ? store.make(*position.value) : store.make(std::move(form)));
  }
  return games.back();
}

}  // namespace konane
