// This is the search for small crowded boards, which never fall apart early enough for sums to pay.
//
// Whether P >= g is a question of who wins P - g, and one winning move settles a position. That visits a tiny
// share of what a canonical form needs. So the solver first compares P with simple games of its own choosing,
// and accepts one if both players lose the difference moving first. Failing that, it builds a game g from
// some of the options. A Left option that is not >= g is a gift horse, which leaves g as it is, so only the
// other options are evaluated.
#include "compiler/solver/dense_search.hpp"

#include <boost/container/small_vector.hpp>

#include "compiler/solver/outcome_table.hpp"

namespace konane {
namespace {

using Bits = std::uint64_t;
using Key = Stones<Bits>;

/// A symmetry of the starting position, as tables that move eight cells at a time.
struct Symmetry {
  std::array<std::array<Bits, 256>, 8> images{};

  Bits operator()(Bits bits) const {
    Bits image = 0;
    for (int byte = 0; bits != 0; ++byte, bits >>= 8) image |= images[byte][bits & 0xFF];
    return image;
  }
};

Bits cellsHolding(const Board& board, Content content) {
  Bits bits = 0;
  boundsOf(board).forEach([&](Cell cell) {
    if (board.at(cell) == content) bits |= Bits{1} << (cell.y * board.width() + cell.x);
  });
  return bits;
}

class DenseSearch {
 public:
  DenseSearch(GameStore& store, const Board& board, int enumerateUpTo)
      : store_(store),
        grid_(board.width(), board.height(), ~cellsHolding(board, Content::Blocked)),
        outcomes_(store.budget()),
        enumerateUpTo_(enumerateUpTo) {
    if (board.stoneCount() > enumerateUpTo) findSymmetries(board);
  }

  GameId valueOf(Key stones) {
    if (const auto found = values_.find(stones); found != values_.end()) return found->second;
    store_.budget().tick();
    GameId value{};
    if (std::popcount(stones.own | stones.enemy) <= enumerateUpTo_) {
      Form form;
      for (const Option& option : optionsOf(stones)) form[option.player].push_back(valueOf(option.stones));
      value = store_.make(std::move(form));
    } else {
      const auto simple = simpleValue(stones);
      value = simple ? *simple : valueFromNeededOptions(stones);
    }
    values_.emplace(stones, value);
    return value;
  }

 private:
  struct Option {
    Player player;
    Key stones;
  };
  struct KeyHash {
    std::size_t operator()(Key key) const { return combineHash(mixBits(key.own), key.enemy); }
  };

  /// Only the symmetries of the start bring different lines of play together often enough to repay their
  /// cost.
  void findSymmetries(const Board& board) {
    for (std::size_t index = 1; index < kSymmetries.size(); ++index) {
      const Frame& frame = kSymmetries[index];
      const Board image = transformed(board, frame);
      if (image != board && image != negated(board)) continue;
      Symmetry& symmetry = symmetries_.emplace_back();
      boundsOf(board).forEach([&](Cell cell) {
        const int bit = std::countr_zero(grid_.bitOf(cell));
        for (unsigned byte = 0; byte < 256; ++byte) {
          if ((byte >> bit % 8 & 1) == 0) continue;
          symmetry.images[bit / 8][byte] |= grid_.bitOf(frame(cell) - frame(boundsOf(board)).low);
        }
      });
    }
  }

  [[nodiscard]] Key leastImage(Key stones) const {
    Key least = stones;
    for (const Symmetry& symmetry : symmetries_)
      least = std::min(least, Key{symmetry(stones.own), symmetry(stones.enemy)});
    return least;
  }

  [[nodiscard]] std::vector<Option> optionsOf(Key stones) const {
    std::vector<Option> options;
    grid_.forEachMove(stones, [&](Key next) { options.push_back({Player::Left, leastImage(next)}); });
    grid_.forEachMove(stones.swapped(), [&](Key next) {
      options.push_back({Player::Right, leastImage(next.swapped())});
    });
    return options;
  }

  [[nodiscard]] int mobility(Key stones) const {
    int jumps = 0;
    for (int direction = 0; direction < 4; ++direction)
      jumps += std::popcount(grid_.jumpers(stones.own, stones, direction));
    return jumps;
  }

  /// Says whether `own`, as Left, wins the position plus `game` by moving first.
  bool winsFirst(Key stones, GameId game) {
    if (const auto known = outcomes_.find(stones, game)) return *known;
    const Budget::Level level(store_.budget());
    const GameId negative = store_.negate(game);
    const bool gameHelpsEnemy = !store_.atMost(GameId::Zero, game);
    boost::container::small_vector<std::pair<int, Key>, 24> replies;
    bool wins = false;
    grid_.forEachMove(stones, [&](Key next) {
      if (wins) return;
      const int enemyJumps = mobility(next.swapped());
      // With no enemy jump, the stones are worth at least 0.
      wins = enemyJumps == 0 && !gameHelpsEnemy;
      // Moves that leave the enemy few jumps are tried first. That matters twice as much as keeping one's
      // own.
      replies.emplace_back(2 * enemyJumps - mobility(next), next.swapped());
    });
    if (wins) return true;
    for (auto& reply : replies) {
      reply.second = leastImage(reply.second);
      outcomes_.prefetch(reply.second, negative);
    }
    std::sort(replies.begin(), replies.end());
    wins =
        std::ranges::any_of(
            replies,
            [&](const auto& reply) { return !outcomes_.find(reply.second, negative).value_or(true); }) ||
        std::ranges::any_of(replies, [&](const auto& reply) { return !winsFirst(reply.second, negative); }) ||
        std::ranges::any_of(store_.options(negative, Player::Right),
                            [&](GameId option) { return !winsFirst(leastImage(stones.swapped()), option); });
    outcomes_.insert(stones, game, wins);
    return wins;
  }

  /// Says whether `player`, moving first, wins the position less `game`.
  bool winsAgainst(Player player, Key stones, GameId game) {
    return player == Player::Left ? winsFirst(leastImage(stones), store_.negate(game))
                                  : winsFirst(leastImage(stones.swapped()), game);
  }

  /// Walks down the tree of numbers while the position is above or below each, and tries a star at the end.
  std::optional<GameId> simpleValue(Key stones) {
    // Each guess costs two searches, and crowded boards are seldom worth a finer fraction than a quarter.
    constexpr int kFinestExponent = 2;
    PerPlayer<std::optional<Dyadic>> bounds;
    for (Dyadic guess; guess.exponent() <= kFinestExponent;
         guess = simplestBetween(bounds.left, bounds.right)) {
      const GameId number = store_.number(guess);
      const bool leftWins = winsAgainst(Player::Left, stones, number);
      if (leftWins != winsAgainst(Player::Right, stones, number)) {
        bounds[leftWins ? Player::Left : Player::Right] = guess;
        continue;
      }
      if (!leftWins) return number;
      const GameId starred = store_.add(number, store_.nimber(1));
      if (winsAgainst(Player::Left, stones, starred) || winsAgainst(Player::Right, stones, starred)) break;
      return starred;
    }
    return std::nullopt;
  }

  GameId valueFromNeededOptions(Key stones) {
    std::vector<Option> options = optionsOf(stones);
    std::ranges::stable_sort(options, {}, [&](const Option& option) {
      const int lead = mobility(option.stones) - mobility(option.stones.swapped());
      return option.player == Player::Left ? -lead : lead;
    });
    Form form;
    while (true) {
      const GameId value = store_.make(form);
      const auto needed = std::ranges::find_if(options, [&](const Option& option) {
        return !winsAgainst(opponent(option.player), option.stones, value);
      });
      if (needed == options.end()) return value;
      form[needed->player].push_back(valueOf(needed->stones));
      options.erase(needed);
    }
  }

  GameStore& store_;
  BitGrid<Bits> grid_;
  std::vector<Symmetry> symmetries_;
  OutcomeTable outcomes_;
  tsl::robin_map<Key, GameId, KeyHash> values_;
  int enumerateUpTo_;
};

}  // namespace

GameId searchDense(GameStore& store, const Board& board, int enumerateUpTo) {
  return DenseSearch(store, board, enumerateUpTo)
      .valueOf({cellsHolding(board, Content::Black), cellsHolding(board, Content::White)});
}

}  // namespace konane
