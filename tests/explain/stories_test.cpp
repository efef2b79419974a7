#include <fmt/ranges.h>

#include <set>

#include "compiler/explain/move_stories.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/naive_solver.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

class Stories : public WithGames {
 protected:
  /// Checks each story against the naive solver, and gives the number of moves that have more than one.
  std::size_t expectTrueAndComplete(const Board& board) {
    SCOPED_TRACE(boardLine(board));
    const GameId value = solveNaively(store, board);
    Appraiser appraiser(store, solver);
    const std::vector<Move> moves = movesOfBoth(board);
    const std::vector<MoveStory> stories =
        explainMoves(store, appraiser, board, value, moves, Notation::Text);
    PerPlayer<GameIds> unreached{store.sortedOptions(value, Player::Left),
                                 store.sortedOptions(value, Player::Right)};
    for (const MoveStory& story : stories) {
      const Board next = after(board, story.move);
      const GameIds options = store.sortedOptions(value, story.player);
      if (std::ranges::count(options, solveNaively(store, next)) > 0) {
        EXPECT_TRUE(story.kind == MoveStory::Kind::Reaches && story.exchange.empty()) << story.move.text();
      }
      if (story.kind != MoveStory::Kind::Reaches) continue;
      EXPECT_EQ(text(solveNaively(store, after(next, story.exchange))), story.option) << story.move.text();
      std::erase(unreached[story.player], game(story.option));
    }
    EXPECT_TRUE(unreached.left.empty() && unreached.right.empty());
    return stories.size() - moves.size();
  }
};

TEST_F(Stories, AMoveToAnOptionIsNotRefutedThoughItIsReversible) {
  EXPECT_EQ(expectTrueAndComplete(Board::parse("..xox|.xoxo|x..ox")), 0U);
}

TEST_F(Stories, OneMoveMayReachTwoOptions) {
  EXPECT_EQ(expectTrueAndComplete(Board::parse(".oxo.|ox.x.|..x..")), 1U);
}

TEST_F(Stories, ReachEveryOptionOfSeededBoards) {
  Random random(35);
  for (int round = 0; round < 10'000; ++round)
    expectTrueAndComplete(randomBoard(random, 5 + round % 2, 3 + round % 3 / 2, 6 + round % 5));
}

// The narrator tries captures before it solves a board of many stones. Stones that never move make one.
TEST_F(Stories, ReachEveryOptionOfALargeBoard) {
  Random random(36);
  for (int round = 0; round < 300; ++round) {
    const Board small =
        round == 0 ? Board::parse("..xox|.xoxo|x..ox") : randomBoard(random, 5, 3, 7 + round % 3);
    const Board board =
        Board::parse(boardLine(small) + "|#####" +
                     fmt::format("{}", fmt::join(std::vector<std::string>(kSmallBoard / 5, "|xxxxx"), "")));
    const GameId value = solveNaively(store, small);
    Appraiser appraiser(store, solver);
    std::set<std::pair<Player, std::string>> reached;
    for (const MoveStory& story :
         explainMoves(store, appraiser, board, value, movesOfBoth(board), Notation::Text)) {
      if (story.kind == MoveStory::Kind::Reaches) reached.emplace(story.player, story.option);
    }
    EXPECT_EQ(reached.size(),
              store.options(value, Player::Left).size() + store.options(value, Player::Right).size())
        << boardLine(small);
  }
}

}  // namespace
}  // namespace konane
