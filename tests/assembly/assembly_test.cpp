#include <set>

#include "compiler/assembly/assembler.hpp"
#include "compiler/atlas/ending.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/naive_solver.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

class Assembling : public WithGames {
 protected:
  /// A stone on the centre's cell, with room for all play around it.
  static constexpr Cell kMiddle{12, 12};

  static Board roomyBoardOf(const Pattern& pattern) {
    Board board(2 * kMiddle.x + 1, 2 * kMiddle.y + 1);
    for (const auto& [cell, colour] : pattern) board.set(kMiddle + cell, colour);
    return board;
  }

  /// Changes a few cells near the centre, and says whether that leaves a pattern.
  static bool changeAtRandom(PatternEvaluator& evaluator, Random& random) {
    for (int count = 1 + random.below(3); count > 0; --count) {
      const Cell cell{random.below(9) - 4, random.below(7) - 3};
      const int kind = random.below(4);
      evaluator.put(cell, kind < 2 ? colourOf(kPlayers[kind]) : Content::Empty);
    }
    return evaluator.blockStrayJumps(2) && evaluator.stoneCount() <= 16 &&
           stoneBoundsFit(evaluator.pattern());
  }

  static bool stoneBoundsFit(const Pattern& pattern) {
    return std::ranges::all_of(pattern, [](const PlacedStone& stone) {
      return Rect{{-7, -7}, {7, 7}}.contains(stone.cell);
    });
  }

  std::optional<Assembled> fromAtlas(GameStore& in, const AssemblyRequest& request) {
    return assemble(in, known.atlas(), request);
  }

  /// Checks the value with and without room around the board, and each annotated option.
  void expectTrue(const Assembled& found, GameId goal) {
    const Board& board = found.layout.board;
    EXPECT_EQ(text(solveNaively(store, padded(board, 3))), text(goal));
    EXPECT_EQ(solved(board), text(goal));
    EXPECT_EQ(std::ssize(found.layout.stones), board.stoneCount());
    EXPECT_GT(found.layout.subgames.size(), 1U);
    for (const Subgame& option : std::span(found.layout.subgames).subspan(1)) {
      const GameId value = found.games.at(static_cast<std::size_t>(option.node));
      EXPECT_EQ(std::ranges::count(store.options(goal, option.mover), value), 1);
      EXPECT_EQ(solved(after(board, option.exchange)), text(value));
    }
  }
};

TEST_F(Assembling, TheEvaluatorAgreesWithTheNaiveSolverAfterEachChange) {
  PatternEvaluator evaluator(store, Environment::Alone, false);
  evaluator.load({{{}, Content::Black}, {kEast, Content::White}});
  Random random(4);
  std::set<GameId> values;
  for (int trial = 0; trial < 20'000; ++trial, evaluator.undo()) {
    const std::vector<Stop>* stops = changeAtRandom(evaluator, random) ? evaluator.stops() : nullptr;
    if (stops == nullptr || stops->empty()) continue;
    Form form;
    for (const Stop& stop : *stops) form[stop.player].push_back(stop.value);
    const Board board = roomyBoardOf(evaluator.pattern());
    ASSERT_EQ(stops->size(), board.moves(Player::Left).size() + board.moves(Player::Right).size());
    ASSERT_EQ(text(store.make(form)), text(solveNaively(store, board))) << board.text();
    // Going on from new values leads to patterns with much play.
    if (values.insert(store.make(form)).second ||
        (store.birthday(store.make(form)) > 2 && random.below(3) == 0))
      evaluator.keep();
  }
  EXPECT_GT(values.size(), 100U);
}

TEST_F(Assembling, APieceInTheMiddleOfALaneHasNoMoveUntilItsStoneArrives) {
  PatternEvaluator evaluator(store, Environment::MidLane, false);
  evaluator.load({{{}, Content::Black}});
  Random random(5);
  int accepted = 0;
  for (int trial = 0; trial < 3000; ++trial, evaluator.undo()) {
    if (!changeAtRandom(evaluator, random)) continue;
    evaluator.keep();
    Board waiting = roomyBoardOf(evaluator.pattern());
    waiting.set(kMiddle, Content::Empty);
    for (int row = 1; row < waiting.height(); row += 2) waiting.set({kMiddle.x, row}, Content::White);
    ASSERT_TRUE(waiting.moves(Player::Left).empty() && waiting.moves(Player::Right).empty())
        << waiting.text();
    ++accepted;
  }
  EXPECT_GT(accepted, 500);
}

TEST_F(Assembling, ABoardHasItsValueAndItsOptions) {
  const GameId goal = game("{0,{1*|*,^},{1|0,*,*2}|*,{^|-1}}");
  expectTrue(fromAtlas(store, {goal}).value(), goal);
}

TEST_F(Assembling, ItNeedsNoKnownBoard) {
  const GameId goal = game("{1,{1|0}|v}");
  expectTrue(assemble(store, Atlas(), {goal}).value(), goal);
}

TEST_F(Assembling, ItKeepsToTheCheckerboard) {
  const GameId goal = game("{0,*,{1|0,*}|*2,{*|-1}}");
  const Assembled found = fromAtlas(store, {.goal = goal, .checkerboard = true}).value();
  EXPECT_TRUE(found.layout.board.isCheckerboard());
  expectTrue(found, goal);
}

TEST_F(Assembling, AnEndingLeavesRoomForABand) {
  const GameId goal = game("{1|0,*}");
  const Assembled found = fromAtlas(store, {goal, Environment::Ending}).value();
  EXPECT_EQ(solved(asEnding(found.layout.board, budget).value().board), text(goal));
}

TEST_F(Assembling, ItGivesNothingThatIsNoSmallerThanAsked) {
  EXPECT_FALSE(fromAtlas(store, {.goal = game("{0,{1*|*,^}|0,*}"), .toBeat = 6}));
  EXPECT_TRUE(mayBeAssembled(store, game("*8")));
  EXPECT_FALSE(mayBeAssembled(store, game("{40|0}")));
}

TEST_F(Assembling, TheResultDoesNotDependOnWhatTheStoreHasSeen) {
  const std::string written = "{0,{1|0,^*}|*,{*|-1,-1*}}";
  randomGames(store, 5, 50, 3);
  GameStore fresh(budget);
  EXPECT_EQ(boardLine(fromAtlas(store, {game(written)}).value().layout.board),
            boardLine(fromAtlas(fresh, {parseGame(fresh, {written, {}}).game}).value().layout.board));
}

using SlowAssembling = Assembling;

TEST_F(SlowAssembling, WideGamesOfDayFourStayUnderTheirCeiling) {
  std::vector<int> sizes;
  for (const GameId goal : randomWideGames(store, 15, 12)) {
    const BuiltBoard result = built(known, goal, Strategy::Compact);
    sizes.push_back(result.layout.board.stoneCount());
    if (contains(result.method, "assembled")) expectTrue({result.layout, result.games}, goal);
  }
  std::ranges::sort(sizes);
  EXPECT_LE(sizes[sizes.size() / 2], 55);
}

}  // namespace
}  // namespace konane
