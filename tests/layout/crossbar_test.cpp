#include "compiler/strategy/crossbar.hpp"

#include "compiler/game/families.hpp"
#include "compiler/verify/proof.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

constexpr const char* kPapersExample = "{0,^*,+-1|-1,{*|-1}}";

class Crossbar : public WithGames {
 protected:
  BuiltBoard crossbarOf(GameId value) { return built(known, value, Strategy::Crossbar); }

  /// These are the bounds of docs/crossbar.md.
  void expectWithinBounds(const Board& board, GameId value) {
    const GameGraph graph(store, value);
    std::int64_t largest = 0;
    for (GameGraph::Vertex vertex = 0; vertex < graph.size(); ++vertex)
      largest = std::max(largest, std::abs(graph.integer(vertex).value_or(0)));
    const auto positions = static_cast<std::int64_t>(graph.size());
    EXPECT_LE(board.stoneCount(), 48 * positions * positions * (largest + 3));
    EXPECT_LE(std::max(board.width(), board.height()), 12 * positions * (largest + 3));
  }

  /// Returns the stones of all the boards.
  int expectProved(const GameIds& games, std::uint64_t solverSteps = 0) {
    int stones = 0;
    for (const GameId value : games) {
      SCOPED_TRACE(text(value));
      const Board board = crossbarOf(value).layout.board;
      const Proof proof = checkedProof(store, {&board, {}, Relation::Equal, value, true}).value();
      EXPECT_TRUE(proof.holds && proof.proved.edgeFree);
      expectWithinBounds(board, value);
      if (const auto found = withinSteps(budget, solverSteps, [&] { return solver.solve(board); })) {
        EXPECT_EQ(text(*found), text(value));
        ++solvedBoards;
      }
      stones += board.stoneCount();
    }
    return stones;
  }

  /// Makes games whose options stand up to `heat` above and below them.
  GameId hotGame(Random& random, int depth, int centre, int heat) {
    const std::array kSmall{"0", "0", "*", "^", "1/2"};
    if (depth == 0) return store.add(store.number(centre), game(kSmall[random.below(kSmall.size())]));
    Form form;
    for (const Player player : kPlayers) {
      for (int options = 1 + random.below(2); options > 0; --options) {
        const int shift = signOf(player) * random.below(heat + 1);
        form[player].push_back(hotGame(random, random.below(depth), centre + shift, heat));
      }
    }
    return store.make(form);
  }

  GameIds laterGames(std::size_t eachDay, std::uint64_t seed) {
    GameIds games;
    for (const int day : {4, 5, 6, 7})
      std::ranges::copy(randomGames(store, day, eachDay, seed), std::back_inserter(games));
    return games;
  }

  int solvedBoards = 0;
};
using SlowCrossbar = Crossbar;
using SweepCrossbar = Crossbar;

TEST_F(Crossbar, IsProvedOnDayTwoAndSolvedToo) {
  const GameIds games = gamesBornBy(store, 2);
  expectProved(games, 10'000'000);
  EXPECT_EQ(solvedBoards, std::ssize(games));
}

TEST_F(Crossbar, IsProvedOnLaterGames) { EXPECT_GT(expectProved(laterGames(8, 1)), 0); }

TEST_F(SlowCrossbar, IsProvedOnDayThreeAndTheSolverAgrees) {
  EXPECT_LE(expectProved(gamesBornBy(store, 3), 100'000), 205'000);
  EXPECT_GT(solvedBoards, 1000);
  fmt::print("The solver finished {} boards.\n", solvedBoards);
}

TEST_F(SweepCrossbar, IsProvedOnThreeHundredLaterGamesAndTheSolverAgrees) {
  const GameIds games = laterGames(75, 2);
  expectProved(games, 100'000);
  const auto hot = std::ranges::count_if(
      games, [&](GameId some) { return store.stop(some, Player::Left) > store.stop(some, Player::Right); });
  EXPECT_GT(hot, 50);
  EXPECT_GT(solvedBoards, 10);
  fmt::print("{} games are hot. The solver finished {} boards.\n", hot, solvedBoards);
}

TEST_F(Crossbar, IsProvedOnHotGamesWithDeepWindows) {
  Random random(3);
  GameIds games;
  while (games.size() < 25) games.push_back(hotGame(random, 4, 0, 6));
  expectProved(games);
  const auto windowStones = [&](GameId value) {
    return std::ranges::count(crossbarOf(value).layout.stones, Gadget::Window, &Spot::gadget);
  };
  EXPECT_TRUE(std::ranges::any_of(games, [&](GameId value) { return windowStones(value) > 50; }));
}

TEST_F(Crossbar, NamedGamesAreProvedWithinTheirCeilings) {
  for (const auto& [written, ceiling] :
       std::vector<std::pair<const char*, int>>{{kPapersExample, 190},
                                                {"*12", 2450},
                                                {"699051/(2^20)", 820},
                                                {"-7", 15},
                                                {"{9|-4}", 45},
                                                {"-41/2", 50},
                                                {"200+*3", 570},
                                                {"5000000001/(2^36)", 2200}}) {
    EXPECT_LE(expectProved({game(written)}), ceiling) << written;
  }
  EXPECT_LE(crossbarOf(game("*100")).layout.board.stoneCount(), 145'000);
}

TEST_F(Crossbar, IsCountedWithoutBeingDrawn) {
  for (const GameId value : laterGames(5, 4))
    EXPECT_EQ(crossbarStones(store, GameGraph(store, value), 2'000'000),
              crossbarOf(value).layout.board.stoneCount());
  EXPECT_EQ(crossbarStones(store, GameGraph(store, game("*900")), 2'000'000), std::nullopt);
}

TEST_F(Crossbar, EachExchangeIsLegalAndReachesItsOption) {
  for (const char* written : {kPapersExample, "*3", "{2|1}", "{1/2|-1/2}"}) {
    const BuiltBoard subject = crossbarOf(game(written));
    std::vector<Board> reached{subject.layout.board};
    for (const Subgame& subgame : std::span(subject.layout.subgames).subspan(1)) {
      Board board = reached[subgame.parent];
      EXPECT_EQ(board.at(subgame.exchange.at(0).from), colourOf(subgame.mover));
      for (const Move& run : subgame.exchange) board.play(run);
      EXPECT_TRUE(
          checkedProof(store,
                       {&board, {}, Relation::Equal, subject.games[static_cast<std::size_t>(subgame.node)]})
              .value()
              .holds)
          << written;
      reached.push_back(board);
    }
    EXPECT_GE(reached.size(), 3U);
  }
}

TEST_F(Crossbar, NeedsItsWindows) {
  const GameId value = game(kPapersExample);
  Construction layout = crossbarOf(value).layout;
  for (const Spot& stone : layout.stones) {
    if (stone.gadget == Gadget::Window) layout.board.set(stone.cell, Content::Empty);
  }
  EXPECT_FALSE(checkedProof(store, {&layout.board, {}, Relation::Equal, value}).value().holds);
}

}  // namespace
}  // namespace konane
