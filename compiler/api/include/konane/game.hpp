#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "konane/error.hpp"
#include "konane/notation.hpp"
#include "konane/order.hpp"
#include "konane/player.hpp"

namespace konane {

namespace detail {
struct Origin;
struct Access;
}  // namespace detail

/// A short game in canonical form. It is a value: cheap to copy, and never changed.
///
/// A game keeps the storage of the `Session` that made it alive, and works under that session's limits. So it
/// may outlive the session, meet a game of another session, and be used from any thread.
class KONANE_EXPORT Game {
 public:
  /// Makes the game 0. `Session::parse` and `Session::make` make any other.
  Game() = default;
  // Moving copies, so that a game that has been moved from is still a game.
  Game(const Game&) = default;
  Game& operator=(const Game&) = default;
  ~Game() = default;

  /// The player's options in the canonical form, in the order in which they print.
  [[nodiscard]] std::vector<Game> options(Player player) const;
  /// A game that was typed as a sum, or made with `+` or `-`, remembers its terms, and `Strategy::Compact`
  /// tries them. Any other game has none. They play no part in comparing or printing.
  [[nodiscard]] std::vector<Game> terms() const;

  [[nodiscard]] std::int64_t birthday() const;
  /// The number at which play stops if `first` moves first, and both play until a number is reached.
  [[nodiscard]] Game stop(Player first) const;
  [[nodiscard]] Game mean() const;
  /// As in CGSuite, a number with the denominator 2^n has the temperature -1/2^n.
  [[nodiscard]] Game temperature() const;

  /// Gives the corners of one wall of the thermograph, each as a temperature and a value. The wall starts at
  /// the temperature 0, is straight between its corners, and rises from the last as the mast.
  [[nodiscard]] std::vector<std::pair<Game, Game>> wall(Player player) const;

  /// Gives the greatest gains that either player's moves make.
  [[nodiscard]] std::vector<Game> incentives() const;
  /// Gives nothing for a game that is not atomic.
  [[nodiscard]] std::optional<Game> atomicWeight() const;
  /// Throws unless t is a number above -1.
  [[nodiscard]] Game cool(const Game& t) const;
  /// Cools the game by its temperature.
  [[nodiscard]] Game freeze() const;
  [[nodiscard]] Game heat(const Game& t) const;
  [[nodiscard]] Game overheat(const Game& s, const Game& t) const;
  /// Gives Norton's product. Throws unless the unit is greater than 0.
  [[nodiscard]] Game nortonMultiply(const Game& unit) const;
  /// Gives the reduced canonical form: the simplest game that is infinitesimally close.
  [[nodiscard]] Game rcf() const;

  /// Gives text that parses back to this game. Equal games print alike.
  [[nodiscard]] std::string text(Notation notation = Notation::Text) const;
  /// Gives the game without its terms as numbers to store, for `Session::unpack`. Unlike text, they name each
  /// position once.
  [[nodiscard]] std::vector<std::int64_t> pack() const;

  /// Equal games have equal hashes, whichever sessions made them.
  [[nodiscard]] std::size_t hash() const noexcept { return fingerprint_; }

  Game operator-() const;
  Game operator+(const Game& other) const;
  Game operator-(const Game& other) const;

  /// Two games may be confused, and then none of `<`, `<=`, `==`, `>=` and `>` holds. So games cannot be
  /// sorted.
  [[nodiscard]] Order compare(const Game& other) const;
  friend bool operator==(const Game& a, const Game& b) { return a.equals(b); }
  friend bool operator!=(const Game& a, const Game& b) { return !a.equals(b); }
  friend bool operator<(const Game& a, const Game& b) { return a.compare(b) == Order::Less; }
  friend bool operator>(const Game& a, const Game& b) { return b < a; }
  friend bool operator<=(const Game& a, const Game& b) { return a == b || a < b; }
  friend bool operator>=(const Game& a, const Game& b) { return b <= a; }

  template <typename Traits>
  friend std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& stream,
                                                      const Game& game) {
    return stream << game.text();
  }

 private:
  friend struct detail::Access;

  [[nodiscard]] bool equals(const Game& other) const;

  std::shared_ptr<const detail::Origin> origin_;
  std::uint32_t id_ = 0;
  std::uint64_t fingerprint_ = 0;
};

}  // namespace konane

template <>
struct std::hash<konane::Game> {
  std::size_t operator()(const konane::Game& game) const noexcept { return game.hash(); }
};
