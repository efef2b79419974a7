#pragma once

#include <tsl/robin_map.h>

#include <array>
#include <deque>
#include <vector>

#include "compiler/game/number_up_star.hpp"
#include "layout/base/budget.hpp"
#include "layout/base/hash.hpp"

namespace konane {

/// A short game in canonical form. Within one store, equal games have equal handles.
enum class Game : std::uint32_t { Zero = 0 };
using Games = std::vector<Game>;

enum class Player : std::uint8_t { Left, Right };
inline constexpr std::array<Player, 2> kPlayers{Player::Left, Player::Right};
constexpr Player opponent(Player player) { return player == Player::Left ? Player::Right : Player::Left; }
constexpr const char* playerName(Player player) { return player == Player::Left ? "Left" : "Right"; }

/// One value for each player.
template <typename Value>
struct PerPlayer {
  Value left{};
  Value right{};

  bool operator==(const PerPlayer&) const = default;
  Value& operator[](Player player) { return player == Player::Left ? left : right; }
  const Value& operator[](Player player) const { return player == Player::Left ? left : right; }
};

/// The options of a game, which need not be canonical as a whole.
using Form = PerPlayer<Games>;

enum class Order : std::uint8_t { Less, Equal, Greater, Confused };

/// One step toward a canonical form.
struct Simplification {
  enum class Kind : std::uint8_t { Dominated, Reversible } kind;
  Player player;
  Game option;
  Game witness;  // the better option, or the reply that reverses it
};

/// Interns canonical forms and remembers comparisons and sums. Not for sharing between threads.
class GameStore {
 public:
  explicit GameStore(Budget& budget);
  GameStore(const GameStore&) = delete;
  GameStore& operator=(const GameStore&) = delete;

  Budget& budget() { return budget_; }

  Game make(const NumberUpStar& value);
  Game number(Dyadic value) { return make(NumberUpStar{value}); }
  Game nimber(std::int64_t heap) { return make(NumberUpStar{0, 0, heap}); }
  /// The canonical form of {left | right}; `steps`, if given, receives how it was reached.
  Game make(Form form, std::vector<Simplification>* steps = nullptr);

  /// In an order that depends on the store's history. The reference stays valid.
  const Games& options(Game game, Player player);
  /// In an order that depends on the games alone: numbers, nimbers and ups, then the rest by birthday.
  Games sortedOptions(Game game, Player player);

  /// Null unless the game is a number plus ups plus a nimber.
  [[nodiscard]] const NumberUpStar* numberUpStar(Game game) const {
    return node(game).value ? &*node(game).value : nullptr;
  }
  [[nodiscard]] bool isNumber(Game game) const { return node(game).value && node(game).value->isNumber(); }
  [[nodiscard]] bool isInteger(Game game) const {
    return isNumber(game) && node(game).stops.left.isInteger();
  }
  [[nodiscard]] Dyadic stop(Game game, Player first) const { return node(game).stops[first]; }
  [[nodiscard]] std::int64_t birthday(Game game) const;
  /// A hash of the canonical form that is the same in every store.
  [[nodiscard]] std::uint64_t fingerprint(Game game) const { return node(game).fingerprint; }
  [[nodiscard]] std::size_t size() const { return nodes_.size(); }

  bool atMost(Game game, Game other);
  /// Whether `player` likes `game` at least as well as `other`.
  bool atLeastAsGood(Player player, Game game, Game other) {
    return player == Player::Left ? atMost(other, game) : atMost(game, other);
  }
  Order compare(Game game, Game other);

  Game negate(Game game);
  Game add(Game a, Game b);
  Game subtract(Game a, Game b) { return add(a, negate(b)); }

 private:
  struct Node {
    std::optional<NumberUpStar> value;
    Form form;  // for a number-up-star, filled on first use
    bool hasForm = false;
    PerPlayer<Dyadic> stops;
    std::int64_t birthday = 0;
    std::uint64_t fingerprint = 0;
    std::optional<Game> negative;
  };
  struct Hash {
    std::size_t operator()(const NumberUpStar& value) const;
    std::size_t operator()(const Form& form) const;
  };

  [[nodiscard]] const Node& node(Game game) const { return *nodes_[static_cast<std::size_t>(game)]; }
  Node& node(Game game) { return *nodes_[static_cast<std::size_t>(game)]; }
  Game append(Node fresh);
  Form formOf(const NumberUpStar& value);
  [[nodiscard]] std::optional<NumberUpStar> recognize(const Form& form) const;
  Game internCanonical(const Form& form);
  bool precedes(Game a, Game b);

  Budget& budget_;
  std::deque<Node> storage_;
  std::vector<Node*> nodes_;  // indexing a deque is slow
  tsl::robin_map<NumberUpStar, Game, Hash> byValue_;
  tsl::robin_map<Form, Game, Hash> byForm_;
  tsl::robin_map<std::uint64_t, bool, MixedHash> comparisons_;
  tsl::robin_map<std::uint64_t, Game, MixedHash> sums_;
};

/// Two handles as one key.
constexpr std::uint64_t pairKey(Game a, Game b) {
  return static_cast<std::uint64_t>(a) << 32 | static_cast<std::uint64_t>(b);
}

}  // namespace konane
