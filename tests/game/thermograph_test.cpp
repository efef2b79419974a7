#include "compiler/game/thermograph.hpp"

#include "compiler/game/families.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

using ThermographTest = WithGames;

TEST_F(ThermographTest, GivesKnownMeansAndTemperatures) {
  for (const auto& [written, expected] : Cases{{"3", "3 at -1"},
                                               {"3/8", "3/8 at -1/8"},
                                               {"1^*", "1 at 0"},
                                               {"Tiny(2)", "0 at 0"},
                                               {"{4|1}", "5/2 at 3/2"},
                                               {"{3|{1|-2}}", "5/4 at 7/4"},
                                               {"{{10|1}|-1}", "1 at 2"}}) {
    const Thermograph thermograph = thermographOf(store, game(written));
    EXPECT_EQ(thermograph.mean.text() + " at " + thermograph.temperature.text(), expected) << written;
  }
}

TEST_F(ThermographTest, MeansAddAndWallsStartAtTheStops) {
  const GameIds games = randomGames(store, 5, 60, 2);
  for (std::size_t index = 1; index < games.size(); ++index) {
    const Thermograph first = thermographOf(store, games[index - 1]);
    const Thermograph second = thermographOf(store, games[index]);
    const GameId total = store.add(games[index - 1], games[index]);
    const Thermograph sum = thermographOf(store, total);
    EXPECT_EQ(sum.mean, first.mean + second.mean);
    EXPECT_LE(sum.temperature, std::max(first.temperature, second.temperature));
    for (const Player player : kPlayers) EXPECT_EQ(sum.walls[player].at(0), store.stop(total, player));
  }
}

TEST_F(ThermographTest, AWallHasNoCornerWhereItIsStraight) {
  for (const GameId hot : randomGames(store, 5, 200, 3)) {
    for (const Player player : kPlayers) {
      const auto corners = thermographOf(store, hot).walls[player].corners;
      for (std::size_t index = 2; index < corners.size(); ++index) {
        EXPECT_NE(corners[index].value == corners[index - 1].value,
                  corners[index - 1].value == corners[index - 2].value)
            << text(hot);
      }
    }
  }
}

}  // namespace
}  // namespace konane
