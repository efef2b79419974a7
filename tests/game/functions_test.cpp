// Each function is compared with its definition, written out with no memory, no thermograph and no shortcut.
#include "compiler/game/atomic_weight.hpp"
#include "compiler/game/families.hpp"
#include "compiler/game/heating.hpp"
#include "compiler/game/thermograph.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

class Functions : public WithGames {
 protected:
  /// Gives {f(G^L) + t | f(G^R) - t}, before it is simplified.
  Form shifted(GameId g, GameId t, const std::function<GameId(GameId)>& f) {
    Form form;
    for (const GameId option : store.options(g, Player::Left)) form.left.push_back(store.add(f(option), t));
    for (const GameId option : store.options(g, Player::Right))
      form.right.push_back(store.subtract(f(option), t));
    return form;
  }

  bool isNumberish(GameId g) { return store.stop(g, Player::Left) == store.stop(g, Player::Right); }

  GameId taxed(GameId g, Dyadic t) {
    const auto key = std::pair(g, t);
    if (!taxed_.contains(key))
      taxed_[key] = store.make(
          shifted(g, store.number(-t), [&](GameId option) { return coolByDefinition(option, t); }));
    return taxed_[key];
  }

  /// Gives the least tax under which the game is infinitesimally close to a number. On day 3, it is a
  /// multiple of 1/16.
  Dyadic freezingPoint(GameId g) {
    Dyadic t = Dyadic::fraction(-15, 4);
    while (!isNumberish(taxed(g, t))) t = t + Dyadic::fraction(1, 4);
    return t;
  }

  GameId coolByDefinition(GameId g, Dyadic t) {
    if (store.isInteger(g)) return g;
    const Dyadic point = freezingPoint(g);
    return point < t ? store.number(store.stop(taxed(g, point), Player::Left)) : taxed(g, t);
  }

  GameId heatByDefinition(GameId g, GameId t) {
    return store.isNumber(g)
               ? g
               : store.make(shifted(g, t, [&](GameId option) { return heatByDefinition(option, t); }));
  }

  GameId overheatByDefinition(GameId g, GameId s, GameId t) {
    if (!store.isInteger(g))
      return store.make(shifted(g, t, [&](GameId option) { return overheatByDefinition(option, s, t); }));
    const std::int64_t count = store.stop(g, Player::Left).numerator();
    GameId sum = GameId::Zero;
    for (std::int64_t copy = 0; copy < std::abs(count); ++copy)
      sum = count > 0 ? store.add(sum, s) : store.subtract(sum, s);
    return sum;
  }

  /// Says whether the player likes the first game at least as well as the second, but for an infinitesimal.
  bool isNearlyAsGood(Player player, GameId a, GameId b) {
    const Dyadic worst = store.stop(store.subtract(a, b), opponent(player));
    return player == Player::Left ? worst >= 0 : worst <= 0;
  }

  /// A reduced canonical form is the one game of its class in which, up to infinitesimals, no position has an
  /// option that is dominated or reversible, and in which each position that is close to a number is that
  /// number.
  bool isReduced(GameId g) {
    if (isNumberish(g)) return store.isNumber(g);
    for (const Player player : kPlayers) {
      const GameIds& options = store.options(g, player);
      for (const GameId option : options) {
        const auto dominates = [&](GameId other) {
          return other != option && isNearlyAsGood(player, other, option);
        };
        const auto reverses = [&](GameId reply) { return isNearlyAsGood(player, g, reply); };
        if (!isReduced(option) || std::ranges::any_of(options, dominates) ||
            std::ranges::any_of(store.options(option, opponent(player)), reverses))
          return false;
      }
    }
    return true;
  }

  /// Says whether the two have the same outcome beside each game of day 2, any few ups, and a remote star.
  bool playAlike(GameId a, GameId b) {
    for (const GameId other : dayTwo) {
      for (int ups = -4; ups <= 4; ++ups) {
        const GameId rest = store.negate(store.add(other, store.make(NumberUpStar{0, ups, 16})));
        if (store.compare(a, rest) != store.compare(b, rest)) return false;
      }
    }
    return true;
  }

  GameId timesUp(GameId weight) { return overheatByDefinition(weight, game("^"), game("^^*")); }

  GameId calculusByDefinition(GameId g) {
    if (store.isNumber(g)) return GameId::Zero;
    const Form form = shifted(g, game("-2"), [&](GameId option) { return calculusByDefinition(option); });
    const GameId plain = store.make(form);
    const Order order = store.compare(g, game("*16"));
    if (!store.isInteger(plain) || order == Order::Confused) return plain;
    GameIds fitting;
    for (int n = -9; n <= 9; ++n) {
      const GameId integer = store.number(n);
      if (std::ranges::none_of(form.left, [&](GameId option) { return store.atMost(integer, option); }) &&
          std::ranges::none_of(form.right, [&](GameId option) { return store.atMost(option, integer); }))
        fitting.push_back(integer);
    }
    return order == Order::Greater ? fitting.back() : fitting.front();
  }

  std::vector<std::pair<GameId, GameId>> seededPairsOf(const GameIds& games, int count) {
    std::vector<std::pair<GameId, GameId>> pairs(count);
    for (auto& pair : pairs) pair = {games[random_.below(games.size())], games[random_.below(games.size())]};
    return pairs;
  }

  const GameIds dayTwo = gamesBornBy(store, 2);
  const GameIds dayThree = gamesBornBy(store, 3);

 private:
  std::map<std::pair<GameId, Dyadic>, GameId> taxed_;
  Random random_{18};
};

TEST_F(Functions, CoolingAndFreezingFollowTheDefinitionOnDayThree) {
  for (const GameId g : dayThree) {
    for (const int eighths : {-7, -4, -2, -1, 0, 1, 2, 3, 4, 6, 8, 12, 16, 40}) {
      const Dyadic t = Dyadic::fraction(eighths, 3);
      ASSERT_EQ(cooled(store, g, store.number(t)), coolByDefinition(g, t)) << text(g) << " by " << t.text();
    }
    ASSERT_EQ(frozen(store, g), store.isInteger(g) ? g : taxed(g, freezingPoint(g))) << text(g);
  }
}

TEST_F(Functions, HeatingAndOverheatingFollowTheDefinitionOnDayThree) {
  for (const GameId g : dayThree) {
    for (const char* t : {"0", "1", "-1/2", "*", "1^", "+-1"}) {
      ASSERT_EQ(heated(store, g, game(t)), heatByDefinition(g, game(t))) << text(g) << " by " << t;
      for (const char* s : {"1*", "1/2"})
        ASSERT_EQ(overheated(store, g, game(s), game(t)), overheatByDefinition(g, game(s), game(t)))
            << text(g);
    }
  }
}

TEST_F(Functions, TheReducedFormIsCloseAndReduced) {
  GameIds games = dayThree;
  std::ranges::copy(randomGames(store, 5, 300, 18), std::back_inserter(games));
  for (const GameId g : games) {
    const GameId reduced = reducedCanonicalForm(store, g);
    ASSERT_TRUE(isNearlyAsGood(Player::Left, g, reduced) && isNearlyAsGood(Player::Right, g, reduced))
        << text(g);
    ASSERT_TRUE(isReduced(reduced)) << text(g);
  }
  EXPECT_FALSE(isReduced(game("{1*|0}")));
}

TEST_F(Functions, AtomicWeightsFollowTheDefinitionOnDayThree) {
  // CGSuite keeps the calculus's answer if the rest is within this game of 0.
  const GameId slack = game("^* + (*16:-1)");
  int atomic = 0;
  for (const GameId g : dayThree) {
    const std::optional<GameId> weight = atomicWeightOf(store, g);
    if (!isNumberish(g) || store.stop(g, Player::Left) != 0) {
      ASSERT_FALSE(weight) << text(g);
      continue;
    }
    const GameId candidate = calculusByDefinition(g);
    const GameId rest = store.subtract(g, timesUp(candidate));
    ASSERT_EQ(weight.has_value(), store.atMost(rest, slack) && store.atMost(store.negate(slack), rest))
        << text(g);
    if (!weight) {
      for (const GameId other : dayTwo)
        ASSERT_FALSE(playAlike(g, timesUp(other))) << text(g) << " " << text(other);
      continue;
    }
    ++atomic;
    ASSERT_EQ(*weight, candidate) << text(g);
    ASSERT_TRUE(playAlike(g, timesUp(*weight))) << text(g);
  }
  // Day 3 has 67 all-small games, and the tinies are atomic too.
  EXPECT_GT(atomic, 67);
}

TEST_F(Functions, IncentivesAreTheGreatestGains) {
  for (const GameId g : dayThree) {
    std::set<GameId> gains;
    for (const GameId option : store.options(g, Player::Left)) gains.insert(store.subtract(option, g));
    for (const GameId option : store.options(g, Player::Right)) gains.insert(store.subtract(g, option));
    GameIds greatest;
    std::ranges::copy_if(gains, std::back_inserter(greatest), [&](GameId gain) {
      return std::ranges::none_of(gains,
                                  [&](GameId other) { return store.compare(gain, other) == Order::Less; });
    });
    ASSERT_EQ(incentivesOf(store, g), store.sorted(greatest)) << text(g);
  }
}

TEST_F(Functions, CoolingIsAdditiveAndKeepsOrder) {
  for (const auto& [a, b] : seededPairsOf(dayThree, 400)) {
    for (const char* written : {"1/4", "1/2", "1"}) {
      const GameId t = game(written);
      const GameId first = cooled(store, a, t);
      const GameId second = cooled(store, b, t);
      ASSERT_EQ(cooled(store, store.add(a, b), t), store.add(first, second)) << text(a) << " + " << text(b);
      ASSERT_EQ(cooled(store, first, t), cooled(store, a, store.add(t, t))) << text(a);
      ASSERT_TRUE(!store.atMost(a, b) || store.atMost(first, second)) << text(a) << " <= " << text(b);
    }
  }
}

TEST_F(Functions, AtomicWeightIsAdditiveAndAWeightOfTwoWins) {
  GameIds atomic;
  std::ranges::copy_if(dayThree, std::back_inserter(atomic),
                       [&](GameId g) { return atomicWeightOf(store, g).has_value(); });
  int heavy = 0;
  for (const auto& [a, b] : seededPairsOf(atomic, 1500)) {
    const GameId sum = store.add(a, b);
    const GameId weight = store.add(atomicWeightOf(store, a).value(), atomicWeightOf(store, b).value());
    ASSERT_EQ(atomicWeightOf(store, sum), weight) << text(a) << " + " << text(b);
    if (!store.atMost(game("2"), weight)) continue;
    ++heavy;
    ASSERT_EQ(store.compare(sum, GameId::Zero), Order::Greater) << text(sum);
  }
  EXPECT_GT(heavy, 50);
}

TEST_F(Functions, AMultipleOfUpHasThatWeightEvenIfItIsNoInteger) {
  for (const GameId weight : dayThree)
    ASSERT_EQ(atomicWeightOf(store, timesUp(weight)), weight) << text(weight);
}

}  // namespace
}  // namespace konane
