#include "layout/territories.hpp"

#include "layout/owners.hpp"
#include "tests/support/command_test.hpp"

namespace konane {
namespace {

using Territories = WithGames;

std::vector<int> optionsOfTheWholeGame(const Construction& layout) {
  std::vector<int> options;
  for (int index = 1; index < std::ssize(layout.subgames); ++index) {
    if (layout.subgames[index].parent == 0) options.push_back(index);
  }
  return options;
}

TEST_F(Territories, TheStonesWithinAnOutlineAreWorthItsOption) {
  for (const GameId whole : randomGames(store, 4, 40, 5)) {
    const BuiltBoard made = built(known, whole);
    const Construction& layout = made.layout;
    const std::vector<int> options = optionsOfTheWholeGame(layout);
    const std::vector<std::vector<Cell>> territories = territoriesOf(layout, options, budget);
    Board taken(layout.board.width(), layout.board.height());
    for (std::size_t index = 0; index < options.size(); ++index) {
      const Subgame& option = layout.subgames[options[index]];
      Board alone(layout.board.width(), layout.board.height());
      for (const Cell cell : territories[index]) {
        alone.set(cell, layout.board.at(cell));
        EXPECT_EQ(taken.at(cell), Content::Empty) << text(whole);
        taken.set(cell, Content::Blocked);
      }
      alone.set(option.focalPoint, colourOf(option.mover));
      EXPECT_EQ(solved(alone), text(made.games[static_cast<std::size_t>(option.node)])) << text(whole);
    }
  }
}

TEST_F(Territories, HoldNoStoneOfAnotherPart) {
  for (const GameId whole : randomGames(store, 5, 20, 6)) {
    for (const Strategy strategy : {Strategy::CarvalhoSantos, Strategy::Crossbar}) {
      const Construction layout = built(known, whole, strategy).layout;
      const std::vector<int> options = optionsOfTheWholeGame(layout);
      const std::vector<std::vector<Cell>> territories = territoriesOf(layout, options, budget);
      for (const Spot& stone : layout.stones) {
        int top = stone.subgame;
        while (strategy != Strategy::Crossbar && top != 0 && layout.subgames[top].parent != 0)
          top = layout.subgames[top].parent;
        for (std::size_t index = 0; index < options.size(); ++index)
          ASSERT_EQ(std::ranges::count(territories[index], stone.cell),
                    !stone.isShared() && top == options[index] ? 1 : 0)
              << text(whole);
      }
    }
  }
}

TEST_F(Territories, OwnersAreGuessedWellEnoughForSpecsThatLackThem) {
  for (const Strategy strategy : {Strategy::CarvalhoSantos, Strategy::Crossbar}) {
    std::size_t stones = 0;
    std::size_t wrong = 0;
    for (const GameId whole : randomGames(store, 4, 40, 7)) {
      const Construction layout = built(known, whole, strategy).layout;
      const std::vector<int> owners = guessOwners(layout, budget);
      for (std::size_t index = 0; index < owners.size(); ++index) {
        if (layout.stones[index].isShared()) continue;
        ++stones;
        wrong += owners[index] == layout.stones[index].subgame ? 0 : 1;
      }
    }
    EXPECT_LT(100 * wrong, stones);
  }
}

using FrozenOwners = CommandTest;

TEST_F(FrozenOwners, AFrozenSpecDrawsAsItsGameDoes) {
  EXPECT_EQ(run(R"(for strategy in carvalho-santos crossbar; do
                     konane compile -e '*3' --strategy $strategy --annotate --depth 2 -o a.svg -o a.yaml
                     konane render a.yaml --annotate --depth 2 -o b.svg
                     cmp a.svg b.svg >&2
                   done >/dev/null)"),
            "");
}

TEST_F(FrozenOwners, BadOwnersAreRefusedInTheirPlace) {
  const auto refusal = [&](const std::string& lines) {
    shell.write("a.yaml", "board: .xo.\nannotations:\n  gadgets: .ff.\n" + lines +
                              "\n  subgames: [{game: '*', focal-point: '1,0', region: '0,0-3,0'}]\n");
    return run("konane render a.yaml 2>&1 | head -n 1");
  };
  EXPECT_TRUE(contains(refusal("  version: 3\n  owners: 0"),
                       "a.yaml:5:11: 'owners' describes 1 stone, but 'gadgets' has 2 letters"));
  EXPECT_TRUE(
      contains(refusal("  version: 3\n  owners: 0 1"), "the owner '1' is not the number of a sub-game"));
  EXPECT_TRUE(contains(refusal("  owners: 0 0"), "'owners' needs version 3"));
  EXPECT_TRUE(contains(refusal("  version: 3\n  colours: x o"), "'colours' needs version 4"));
  EXPECT_TRUE(contains(refusal("  version: 4\n  colours: x w"), "the colour 'w' is not x, o or ?"));
  EXPECT_EQ(refusal("  version: 3\n  owners: 0 0"), ".xo.\n");
}

}  // namespace
}  // namespace konane
