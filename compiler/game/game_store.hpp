#pragma once

#include <tsl/robin_map.h>

#include <array>
#include <deque>
#include <vector>

#include <map>
#include "base/allowance.hpp"
#include "base/hash.hpp"
#include "base/players.hpp"
#include "compiler/game/number_up_star.hpp"
#include "konane/order.hpp"

namespace konane {

/// A short game in canonical form. Within one store, equal games have equal handles.
enum class GameId : std::uint32_t { Zero = 0 };
using GameIds = std::vector<GameId>;

/// The options of a game, which need not be canonical as a whole.
using Form = PerPlayer<GameIds>;

/// One step toward a canonical form.
struct Simplification {
  enum class Kind : std::uint8_t { Dominated, Reversible } kind;
  Player player;
  GameId option;
  GameId witness;  // This is the better option, or the reply that reverses the option.
};

/// Keeps each canonical form once, and remembers comparisons and sums. Threads may not share it.
class GameStore {
 public:
  explicit GameStore(Budget& budget);
  GameStore(const GameStore&) = delete;
  GameStore& operator=(const GameStore&) = delete;

  Budget& budget() { return budget_; }

  GameId make(const NumberUpStar& value);
  GameId number(Dyadic value) { return make(NumberUpStar{value}); }
  GameId nimber(std::int64_t heap) { return make(NumberUpStar{0, 0, heap}); }
  /// Finds the canonical form of {left | right}. If `steps` is given, it receives how that was reached.
  GameId make(Form form, std::vector<Simplification>* steps = nullptr);

  /// Gives the options in an order that depends on the store's history. The reference stays valid.
  const GameIds& options(GameId game, Player player);
  /// Gives them in an order that depends on the games alone: numbers, nimbers and ups, then the rest by
  /// birthday.
  GameIds sortedOptions(GameId game, Player player) { return sorted(options(game, player)); }
  GameIds sorted(GameIds games);

  /// Gives null unless the game is a number plus ups plus a nimber.
  [[nodiscard]] const NumberUpStar* numberUpStar(GameId game) const {
    return node(game).value ? &*node(game).value : nullptr;
  }
  [[nodiscard]] bool isNumber(GameId game) const { return node(game).value && node(game).value->isNumber(); }
  [[nodiscard]] bool isInteger(GameId game) const {
    return isNumber(game) && node(game).stops.left.isInteger();
  }
  [[nodiscard]] Dyadic stop(GameId game, Player first) const { return node(game).stops[first]; }
  [[nodiscard]] std::int64_t birthday(GameId game) const;
  /// Gives a hash of the canonical form that is the same in every store.
  [[nodiscard]] std::uint64_t fingerprint(GameId game) const { return node(game).fingerprint; }
  [[nodiscard]] std::size_t size() const { return nodes_.size(); }

  bool atMost(GameId game, GameId other);
  /// Says whether `player` likes `game` at least as well as `other`.
  bool atLeastAsGood(Player player, GameId game, GameId other) {
    return player == Player::Left ? atMost(other, game) : atMost(game, other);
  }
  Order compare(GameId game, GameId other);

  GameId negate(GameId game);
  GameId add(GameId a, GameId b);
  GameId subtract(GameId a, GameId b) { return add(a, negate(b)); }

  /// Holds the values of positions by their text, since a definition is read again at each use.
  std::map<std::string, GameId>& positionValues() { return positionValues_; }

 private:
  struct Node {
    std::optional<NumberUpStar> value;
    Form form;  // A game that has a `value` gets its form on first use.
    bool hasForm = false;
    PerPlayer<Dyadic> stops;
    std::int64_t birthday = 0;
    std::uint64_t fingerprint = 0;
    std::optional<GameId> negative;
  };
  struct Hash {
    std::size_t operator()(const NumberUpStar& value) const;
    std::size_t operator()(const Form& form) const;
  };

  [[nodiscard]] const Node& node(GameId game) const { return *nodes_[static_cast<std::size_t>(game)]; }
  Node& node(GameId game) { return *nodes_[static_cast<std::size_t>(game)]; }
  GameId append(Node fresh);
  Form formOf(const NumberUpStar& value);
  [[nodiscard]] std::optional<NumberUpStar> recognize(const Form& form) const;
  GameId internCanonical(const Form& form);
  bool precedes(GameId a, GameId b);

  Budget& budget_;
  std::deque<Node> storage_;
  std::vector<Node*> nodes_;  // These point into the deque, which is slow to index.
  tsl::robin_map<NumberUpStar, GameId, Hash> byValue_;
  tsl::robin_map<Form, GameId, Hash> byForm_;
  tsl::robin_map<std::uint64_t, bool, MixedHash> comparisons_;
  tsl::robin_map<std::uint64_t, GameId, MixedHash> sums_;
  std::map<std::string, GameId> positionValues_;
};

/// Packs two handles into one key.
constexpr std::uint64_t pairKey(GameId a, GameId b) {
  return static_cast<std::uint64_t>(a) << 32 | static_cast<std::uint64_t>(b);
}

}  // namespace konane
