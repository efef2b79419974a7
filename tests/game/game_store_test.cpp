#include <map>

#include "compiler/game/families.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

/// Plays sums by the bare definition. It takes nothing from the store but each game's options.
class Referee {
 public:
  explicit Referee(GameStore& store) : store_(store) {}

  bool winsMovingFirst(Player player, GameIds sum) {
    std::ranges::sort(sum);
    if (const auto found = known_.find({player, sum}); found != known_.end()) return found->second;
    bool wins = false;
    for (std::size_t term = 0; term < sum.size(); ++term) {
      for (const GameId option : store_.options(sum[term], player)) {
        GameIds next = sum;
        next[term] = option;
        wins = wins || !winsMovingFirst(opponent(player), next);
      }
    }
    return known_[{player, sum}] = wins;
  }

  bool isZero(const GameIds& sum) {
    return !winsMovingFirst(Player::Left, sum) && !winsMovingFirst(Player::Right, sum);
  }

 private:
  GameStore& store_;
  std::map<std::pair<Player, GameIds>, bool> known_;
};

class GameStoreTest : public WithGames {
 protected:
  GameStoreTest() {
    for (const GameId late : randomGames(store, 4, 100, 1)) pool_.push_back(late);
    for (const char* number : {"0", "-3/4"}) {
      for (const char* rest : {"^", "^*", "^*2", "^3", "^3*", "vv", "vv*", "v*3", "*5", "^4*2"}) {
        for (int copies = 0; copies < 20; ++copies)
          pool_.push_back(game(fmt::format("{} + {}", number, rest)));
      }
    }
  }
  GameId any() { return pool_[random_.below(pool_.size())]; }

 private:
  GameIds pool_ = gamesBornBy(store, 3);
  Random random_{7};
};

TEST_F(GameStoreTest, CountsTheGamesOfTheFirstDays) {
  std::vector<std::size_t> counts;
  for (int day = 0; day <= 3; ++day) counts.push_back(gamesBornBy(store, day).size());
  EXPECT_EQ(counts, (std::vector<std::size_t>{1, 4, 22, 1474}));
}

TEST_F(GameStoreTest, OrderAndSumsAgreeWithPlay) {
  Referee referee(store);
  for (int round = 0; round < 150; ++round) {
    const GameId a = any();
    const GameId b = any();
    SCOPED_TRACE(text(a) + " and " + text(b));
    EXPECT_EQ(store.atMost(a, b), !referee.winsMovingFirst(Player::Left, {a, store.negate(b)}));
    EXPECT_TRUE(referee.isZero({a, b, store.negate(store.add(a, b))}));
  }
}

TEST_F(GameStoreTest, ObeysTheGroupAndOrderLaws) {
  for (int round = 0; round < 400; ++round) {
    const GameId a = any();
    const GameId b = any();
    const GameId c = any();
    EXPECT_EQ(store.add(store.add(a, b), c), store.add(a, store.add(c, b)));
    EXPECT_EQ(store.subtract(store.add(a, b), b), a);
    EXPECT_EQ(store.negate(store.add(a, b)), store.add(store.negate(a), store.negate(b)));
    EXPECT_EQ(store.compare(a, b), store.compare(store.add(a, c), store.add(b, c)));
    EXPECT_EQ(store.atMost(a, b), store.atMost(store.negate(b), store.negate(a)));
    EXPECT_EQ(store.atMost(a, b) && store.atMost(b, a), a == b);
    EXPECT_TRUE(!store.atMost(a, b) || !store.atMost(b, c) || store.atMost(a, c));
  }
}

TEST_F(GameStoreTest, AGameIsRebuiltFromItsOptionsADayLater) {
  for (int round = 0; round < 500; ++round) {
    const GameId whole = any();
    const Form form{store.options(whole, Player::Left), store.options(whole, Player::Right)};
    std::int64_t latest = -1;
    for (const Player player : kPlayers) {
      for (const GameId option : form[player]) latest = std::max(latest, store.birthday(option));
    }
    EXPECT_EQ(store.make(form), whole);
    EXPECT_EQ(store.birthday(whole), latest + 1) << text(whole);
  }
}

TEST_F(GameStoreTest, LargeNumbersAndNimbersCostNothing) {
  const std::size_t before = store.size();
  EXPECT_EQ(text(game("{1000000|-1000000}")), "+-1000000");
  EXPECT_EQ(text(game("1/2+*40")), "1/2+*40");
  EXPECT_EQ(text(game("*1000000+*1")), "*1000001");
  EXPECT_LT(store.size(), before + 30);
}

TEST_F(GameStoreTest, HugeNumbersAreExactOrRefused) {
  EXPECT_EQ(text(game("{0|1/(2^32)}")), "1/8589934592");
  EXPECT_EQ(text(game("^4294967297")), "^4294967297");
  for (const char* huge :
       {"9223372036854775807+1", "{9223372036854775807|}", "{0|1/(2^62)}", "1/(2^63)", "99999999999999999999",
        "^9223372036854775807+^", "4611686018427387904+1/2", "3037000500·3037000500"}) {
    EXPECT_TRUE(refusalOf([&] { game(huge); }).starts_with("limit ")) << huge;
  }
}

}  // namespace
}  // namespace konane
