#pragma once

#include <boost/container_hash/hash.hpp>

#include "compiler/game/game_store.hpp"

// This is the one engine behind every ruleset. It remembers values, adds up parts, and keeps to the limits.
// The rules are a class with these members, of which only the first two are needed:
//
//   Position                                 can be compared, ordered, and hashed by Boost.
//   forEachOption(position, player, visit)   visits each position that the player can move to.
//   forEachPart(position, visit)             visits positions that add up to it, and cannot be split again.
//   forEachImage(part, visit)                visits its symmetric images, each with whether it is negated.
//   shortcut(part, valuer)                   gives its value, if a theorem gives that without the options.
namespace konane {

template <typename Rules>
class Valuer {
 public:
  using Position = typename Rules::Position;

  Valuer(GameStore& store, Rules rules) : store_(store), rules_(std::move(rules)) {}

  GameStore& store() { return store_; }

  GameId valueOf(const Position& position) {
    GameId total = GameId::Zero;
    const auto add = [&](const Position& part) { total = store_.add(total, valueOfPart(part)); };
    if constexpr (requires { rules_.forEachPart(position, add); }) {
      rules_.forEachPart(position, add);
    } else {
      add(position);
    }
    return total;
  }

 private:
  struct Hash {
    std::size_t operator()(const Position& position) const {
      return mixBits(boost::hash<Position>()(position));
    }
  };

  /// A part is remembered as it was asked for too, since finding its images costs more than a second entry.
  GameId valueOfPart(const Position& part) {
    if (const auto found = values_.find(part); found != values_.end()) return found->second;
    Position least = part;
    bool isNegated = false;
    const auto keepLeast = [&](const Position& image, bool isNegative) {
      if (!(image < least)) return;
      least = image;
      isNegated = isNegative;
    };
    if constexpr (requires { rules_.forEachImage(part, keepLeast); }) rules_.forEachImage(part, keepLeast);
    const auto found = values_.find(least);
    const GameId value = found != values_.end() ? found->second : remember(least, worked(least));
    return remember(part, isNegated ? store_.negate(value) : value);
  }

  GameId worked(const Position& part) {
    const Budget::Level level(store_.budget());
    if constexpr (requires { rules_.shortcut(part, *this); }) {
      if (const std::optional<GameId> value = rules_.shortcut(part, *this)) return *value;
    }
    Form form;
    for (const Player player : kPlayers)
      rules_.forEachOption(part, player,
                           [&](const Position& option) { form[player].push_back(valueOf(option)); });
    return store_.make(std::move(form));
  }

  GameId remember(const Position& part, GameId value) {
    // The table doubles when it is half full.
    if (2 * values_.size() == values_.bucket_count())
      store_.budget().require(2 * values_.bucket_count() * (sizeof(Position) + sizeof(std::uint64_t)));
    values_.emplace(part, value);
    return value;
  }

  GameStore& store_;
  Rules rules_;
  tsl::robin_map<Position, GameId, Hash> values_;
};

}  // namespace konane
