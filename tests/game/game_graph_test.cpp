#include "compiler/game/game_graph.hpp"

#include "tests/support/fixture.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

using GameGraphTest = WithGames;

TEST_F(GameGraphTest, HoldsEachPositionOnceAndStopsAtIntegers) {
  EXPECT_EQ(GameGraph(store, game("*30")).size(), 31U);
  const GameGraph graph(store, game("{1000|{1000|-5}}"));
  EXPECT_EQ(graph.games(), (GameIds{game("{1000|{1000|-5}}"), game("1000"), game("{1000|-5}"), game("-5")}));
  EXPECT_EQ(graph.integer(3), -5);
}

TEST_F(GameGraphTest, RebuildsEachGameFromOptionsThatCameEarlier) {
  for (const GameId whole : randomGames(store, 5, 50, 1)) {
    const GameGraph graph(store, whole);
    std::map<GameGraph::Vertex, GameId> rebuilt;
    for (const GameGraph::Vertex vertex : graph.optionsFirst()) {
      Form form;
      for (const Player player : kPlayers) {
        for (const GameGraph::Vertex option : graph.options(vertex, player))
          form[player].push_back(rebuilt.at(option));
      }
      rebuilt[vertex] = graph.integer(vertex) ? store.number(*graph.integer(vertex)) : store.make(form);
    }
    EXPECT_EQ(rebuilt.at(GameGraph::kRoot), whole);
  }
}

TEST_F(GameGraphTest, AHugeGraphIsPastALimit) {
  EXPECT_TRUE(
      contains(refusalOf([&] { GameGraph(store, game("*1000000")); }), "limit the positions of the game"));
}

}  // namespace
}  // namespace konane
