// This is the search for small boards that do not fall apart early enough for sums to pay.
//
// Whether P >= g is a question of who wins P - g, which visits a tiny share of what a canonical form needs.
// So the solver first compares P with simple games of its own choosing, and accepts one if both players lose
// the difference moving first. Each that Left beats by moving first is a gift horse, which could be added to
// her options.
//
// Failing that, it forms a game g from those gift horses. If no Left option of P is >= g, and no Right option
// is <= g, then P = g. Any option that fails this test is evaluated and added to g. The gift horses put g
// near P from the start, so few options are.
#include "compiler/solver/dense_search.hpp"

#include "compiler/solver/findings.hpp"
#include "compiler/solver/referee.hpp"

namespace konane {
namespace {

template <typename Bits>
Bits cellsHolding(const Board& board, Content content) {
  Bits bits = 0;
  boundsOf(board).forEach([&](Cell cell) {
    if (board.at(cell) == content) bits |= Bits{1} << (cell.y * board.width() + cell.x);
  });
  return bits;
}

template <typename Bits>
class BitSearch final : public DenseSearch {
 public:
  BitSearch(GameStore& store, const Board& board, DenseThresholds thresholds)
      : store_(store),
        start_(keyOf(board)),
        board_(board),
        open_(~cellsHolding<Bits>(board, Content::Blocked)),
        grid_(board.width(), board.height(), open_),
        thresholds_(thresholds) {}

  GameId value() override { return valueOf(start_); }
  bool winsMovingFirst(Player player) override { return winsAgainst(player, start_, GameId::Zero); }

  GameId value(const Board& other) override { return valueOf(keyOf(other)); }
  bool winsMovingFirst(const Board& other, Player player) override {
    return winsAgainst(player, keyOf(other), GameId::Zero);
  }

  [[nodiscard]] std::string findings() const override { return findings_.text(); }

 private:
  using Key = Stones<Bits>;
  struct Option {
    Player player;
    Key stones;
  };
  struct KeyHash {
    std::size_t operator()(Key key) const { return std::rotl(key.hash(), 32); }
  };

  static Key keyOf(const Board& board) {
    return {cellsHolding<Bits>(board, Content::Black), cellsHolding<Bits>(board, Content::White)};
  }

  /// A board of few stones needs none, and is solved in less time than it takes to make one.
  Referee<Bits>& referee() {
    if (!referee_) referee_ = std::make_unique<Referee<Bits>>(store_, board_, open_, thresholds_);
    return *referee_;
  }

  bool winsAgainst(Player player, Key stones, GameId game) {
    const bool wins = referee().winsAgainst(player, stones, game);
    if (stones == start_ && store_.isNumber(game)) findings_.add(store_.stop(game, player), player, wins);
    return wins;
  }

  GameId valueOf(Key stones) {
    if (const auto found = values_.find(stones); found != values_.end()) return found->second;
    const Budget::Level level(store_.budget());
    std::vector<Option> options = optionsOf(stones);
    Form form;
    std::optional<GameId> value;
    if (stones.count() <= thresholds_.fewStones) {
      for (const Option& option : options) form[option.player].push_back(valueOf(option.stones));
      value = store_.make(std::move(form));
    } else {
      value = simpleValue(stones, form);
      if (!value) value = valueFromNeededOptions(std::move(options), form);
    }
    values_.emplace(stones, *value);
    return *value;
  }

  [[nodiscard]] std::vector<Option> optionsOf(Key stones) const {
    std::vector<Option> options;
    const auto add = [&](Player player, Key next) {
      options.push_back({player, referee_ ? referee_->leastImage(next) : next});
    };
    grid_.forEachMove(stones, [&](Key next) { add(Player::Left, next); });
    grid_.forEachMove(stones.swapped(), [&](Key next) { add(Player::Right, next.swapped()); });
    return options;
  }

  /// Says who wins the position less the game by moving first, and gives that game to each who does as a gift
  /// horse.
  PerPlayer<bool> tryGuess(Key stones, GameId game, Form& giftHorses) {
    PerPlayer<bool> wins{};
    for (const Player player : kPlayers) {
      wins[player] = winsAgainst(player, stones, game);
      if (wins[player]) giftHorses[player].push_back(game);
    }
    return wins;
  }

  /// Walks down the tree of numbers while the position is above or below each, and tries a star at the end.
  std::optional<GameId> simpleValue(Key stones, Form& giftHorses) {
    // Each guess costs two searches, and crowded boards are seldom worth a finer fraction than a quarter.
    constexpr int kFinestExponent = 2;
    PerPlayer<std::optional<Dyadic>> bounds;
    for (Dyadic guess; guess.exponent() <= kFinestExponent;
         guess = simplestBetween(bounds.left, bounds.right)) {
      const GameId number = store_.number(guess);
      const PerPlayer<bool> wins = tryGuess(stones, number, giftHorses);
      if (wins.left != wins.right) {
        bounds[wins.left ? Player::Left : Player::Right] = guess;
        continue;
      }
      if (!wins.left) return number;
      const GameId starred = store_.add(number, store_.nimber(1));
      const PerPlayer<bool> beats = tryGuess(stones, starred, giftHorses);
      return beats.left || beats.right ? std::nullopt : std::optional(starred);
    }
    return std::nullopt;
  }

  GameId valueFromNeededOptions(std::vector<Option> options, Form& form) {
    std::ranges::stable_sort(options, {}, [&](const Option& option) {
      return signOf(option.player) *
             (grid_.mobility(option.stones.swapped()) - grid_.mobility(option.stones));
    });
    while (true) {
      const GameId value = store_.make(form);
      const auto needed = std::ranges::find_if(options, [&](const Option& option) {
        const auto known = values_.find(option.stones);
        return known != values_.end() ? store_.atLeastAsGood(option.player, known->second, value)
                                      : !winsAgainst(opponent(option.player), option.stones, value);
      });
      if (needed == options.end()) return value;
      form[needed->player].push_back(valueOf(needed->stones));
      options.erase(needed);
    }
  }

  GameStore& store_;
  Key start_;
  Board board_;
  Bits open_;
  BitGrid<Bits> grid_;
  DenseThresholds thresholds_;
  std::unique_ptr<Referee<Bits>> referee_;
  tsl::robin_map<Key, GameId, KeyHash> values_;
  Findings findings_;
};

}  // namespace

std::unique_ptr<DenseSearch> DenseSearch::of(GameStore& store, const Board& board,
                                             DenseThresholds thresholds) {
  if (boundsOf(board).area() <= 64)
    return std::make_unique<BitSearch<std::uint64_t>>(store, board, thresholds);
  return std::make_unique<BitSearch<WideBits>>(store, board, thresholds);
}

}  // namespace konane
