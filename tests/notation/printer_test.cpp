#include "compiler/game/families.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

using Printing = WithGames;

TEST_F(Printing, KeepsEachNotationsConventions) {
  const GameId example = game("{^*, 0 | {*|-1}, -1/2}");
  EXPECT_EQ(printGame(store, example), "{0,^*|-1/2,{*|-1}}");
  EXPECT_EQ(printGame(store, example, Notation::Unicode), "{0,↑∗|−½,{∗|−1}}");
  EXPECT_EQ(printGame(store, example, Notation::Latex),
            R"(\{0, {\uparrow}{\ast} \mid -\frac{1}{2}, \{{\ast} \mid -1\}\})");
  EXPECT_EQ(printGame(store, game("1/2*"), Notation::Braces), "{{0|1}|{0|1}}");
  for (const char* written : {"2+*3", "2+^10", "-1*", "^^", "v3*", "Tiny(2)", "^<2>", "^[2]*", "+-(1*)"}) {
    EXPECT_EQ(text(game(written)), written);
  }
}

TEST_F(Printing, EveryNotationParsesBack) {
  GameIds games = gamesBornBy(store, 3);
  for (const int day : {4, 5}) {
    for (const GameId late : randomGames(store, day, 300, 4)) games.push_back(late);
  }
  for (const char* number : {"0", "2", "-3", "1/2", "-11/4"}) {
    for (const char* rest : {"*3", "^2", "v2*", "^5", "v5*2", "^<3>", "v<2>", "^[3]", "v[2]*", "Tiny(1/2)",
                             "Miny(2*)", "Tiny({2|1})", "+-1", "+-(1^)", "+-{1,1*}", "+-{2|1}", "+-(1*2)"}) {
      games.push_back(game(fmt::format("{} + ({})", number, rest)));
    }
  }
  for (const Notation notation : {Notation::Text, Notation::Unicode, Notation::Latex, Notation::Braces}) {
    for (const GameId value : games) {
      const std::string printed = printGame(store, value, notation);
      const Reading reading = parseGame(store, {printed, {}});
      ASSERT_EQ(reading.game, value) << printed;
      // Books print 2↑ for a sum as we do, but some authors mean a multiple by it.
      for (const std::string& note : reading.notes)
        ASSERT_TRUE(notation != Notation::Text && contains(note, "for the multiple, write")) << printed;
    }
  }
}

TEST_F(Printing, DoesNotDependOnWhatElseTheStoreHolds) {
  for (const GameId value : randomGames(store, 5, 100, 5)) {
    GameStore fresh(budget);
    const GameId again = parseGame(fresh, {printGame(store, value, Notation::Braces), {}}).game;
    EXPECT_EQ(printGame(fresh, again), text(value));
  }
}

}  // namespace
}  // namespace konane
