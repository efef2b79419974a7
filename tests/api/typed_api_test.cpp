#include <sstream>
#include <thread>
#include <unordered_set>

#include "compiler/game/families.hpp"
#include "konane/konane.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

template <typename Action>
std::optional<LimitKind> limitOf(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error.limit();
  }
  return std::nullopt;
}

class TypedApi : public WithGames {
 protected:
  Session session;
};

TEST_F(TypedApi, GamesAddCompareAndPrint) {
  const Game up = session.parse("^");
  const Game star = session.make({Game()}, {Game()});
  EXPECT_EQ((up + star).text(), "^*");
  EXPECT_EQ((star - up).text(Notation::Unicode), "↓∗");
  EXPECT_EQ(up.compare(star), Order::Confused);
  EXPECT_FALSE(up < star || up <= star || up == star || up >= star || up > star);
  EXPECT_TRUE(up > Game() && up >= up && -up < up && up != star);
  EXPECT_EQ((up + star).options(Player::Left), (std::vector{Game(), star}));
  std::ostringstream stream;
  stream << session.parse("A + A", {{"A", {"1/4"}}});
  EXPECT_EQ(stream.str(), "1/2");
}

TEST_F(TypedApi, AGameKnowsItsProperties) {
  const Game hot = session.parse("{3||1|-2}");
  EXPECT_EQ(hot.birthday(), 4);
  EXPECT_EQ(hot.stop(Player::Right).text() + " " + hot.mean().text() + " " + hot.temperature().text(),
            "1 5/4 7/4");
  EXPECT_EQ((Game() + Game()).text() + " " + Game().temperature().text(), "0 -1");
}

TEST_F(TypedApi, GamesOfTwoSessionsMix) {
  Session other;
  other.parse("{5|*7}");
  std::unordered_set<Game> seen{Game()};
  const GameIds games = randomGames(store, 5, 40, 1);
  for (std::size_t index = 1; index < games.size(); ++index) {
    const Game own = session.parse(text(games[index]));
    const Game foreign = other.parse(text(games[index - 1]));
    EXPECT_EQ((own - foreign).text(), text(store.subtract(games[index], games[index - 1])));
    EXPECT_EQ(own.compare(foreign), store.compare(games[index], games[index - 1]));
    EXPECT_NE(own, foreign);
    seen.insert({own, foreign, foreign + -foreign});
  }
  EXPECT_EQ(seen.size(), games.size() + 1);
}

TEST_F(TypedApi, AGameAndALayoutOutliveTheirSessionAndItsCallbacks) {
  auto cancel = std::make_unique<std::atomic<bool>>(false);
  auto first = std::make_unique<Session>(Limits{.cancel = cancel.get()});
  const Game hot = first->parse("{3||1|-2}+{2|^}");
  const Layout layout = first->compile(first->parse("*2"));
  *cancel = true;
  first.reset();
  Game sum;
  for (int copies = 0; copies < 6; ++copies) sum = sum + hot;
  EXPECT_EQ(sum, session.parse("6·({3||1|-2}+{2|^})"));
  EXPECT_TRUE(contains(session.render(layout, Format::Tikz, {{"annotate", "true"}}), "${\\ast}$"));
}

TEST_F(TypedApi, TwoThreadsMayMixTheSameGamesInOppositeOrder) {
  const Game a = session.parse("{2|{1|^}}");
  const Game b = Session().parse("{*|-3}");
  const auto addMany = [](const Game& first, const Game& second) {
    Game sum;
    for (int round = 0; round < 200; ++round) sum = first + second;
    return sum;
  };
  Game other;
  std::thread thread([&] { other = addMany(b, a); });
  const Game own = addMany(a, b);
  thread.join();
  EXPECT_EQ(own, other);
}

TEST_F(TypedApi, MisuseIsAnErrorAndNotACrash) {
  const Session taker = std::move(session);
  // NOLINTNEXTLINE(bugprone-use-after-move)
  EXPECT_EQ(refusalOf([&] { session.parse("1"); }), "this session has been moved from");
  session = Session({.progress = [&](const Progress& /*progress*/) { session.parse("1"); }});
  EXPECT_TRUE(contains(refusalOf([&] { session.solve(hopelessOpening()); }),
                       "a progress callback may not use its own session"));
  EXPECT_EQ(refusalOf([] { Board(-1, 2); }), "a board cannot be -1 x 2");
  EXPECT_TRUE(contains(refusalOf([] { Board(2, 2).set({2, 0}, Content::Black); }), "off the board"));
  EXPECT_EQ(session.solve(Board()), Game());
  EXPECT_TRUE(session.verify(Board(), Game()).holds());
  EXPECT_EQ(refusalOf([&] { session.render(Board(), Format::Svg); }), "a board of no cells cannot be drawn");
}

TEST_F(TypedApi, ABoardListsAndPlaysMoves) {
  Board board = Board::parse(".xo.o.");
  EXPECT_EQ(board.at({1, 0}), colourOf(Player::Left));
  ASSERT_EQ(board.moves(Player::Left), (std::vector<Move>{{{1, 0}, {3, 0}}, {{1, 0}, {5, 0}}}));
  board.play(board.moves(Player::Left).front());
  EXPECT_EQ(board.text(), "...xo.\n");
  EXPECT_EQ(session.solve(board).text(), "*");
}

TEST_F(TypedApi, OnlyCompileVouchesForALayout) {
  const Game one = session.parse("1");
  EXPECT_EQ(session.layOut(one).value(), std::nullopt);
  const Layout layout = session.compile(one, {Strategy::Compact});
  EXPECT_EQ(layout.value(), one);
  EXPECT_EQ(layout.neededEdges(), std::vector<std::string>{"left"});
  EXPECT_TRUE(layout.isMinimal());
  EXPECT_EQ(session.compile(one, {.checkerboard = true}).strategy(), Strategy::Compact);
}

TEST_F(TypedApi, AVerdictSaysWhatWasFound) {
  const Verdict wrong = session.verify(Board::parse(".xo."), session.parse("1"));
  EXPECT_EQ(wrong.kind, Verdict::Kind::Fails);
  EXPECT_EQ(wrong.found, session.parse("*"));
  EXPECT_TRUE(contains(wrong.explanation, "Right wins by playing 2,0-0,0"));
  const Verdict open = Session({.timeoutSeconds = 0.02}).verify(hopelessOpening(), Game());
  EXPECT_EQ(open.kind, Verdict::Kind::Undecided);
  EXPECT_EQ(open.limit, LimitKind::Time);
}

TEST_F(TypedApi, AnErrorNamesItsLimit) {
  Session small({.maxStones = 10, .maxSteps = 50, .maxPrinted = 3});
  EXPECT_EQ(limitOf([&] { small.compile(small.parse("*3")); }), LimitKind::Stones);
  EXPECT_EQ(limitOf([&] { small.parse("*1000 + {1|0}"); }), LimitKind::Steps);
  EXPECT_EQ(limitOf([&] { return small.parse("*1000") + small.parse("{1|0}"); }), LimitKind::Steps);
  EXPECT_EQ(limitOf([&] { return small.parse("{1|0}").text(); }), LimitKind::Printed);
  EXPECT_EQ(limitOf([&] { Session({.maxMemoryBytes = 1}).solve(hopelessOpening()); }), LimitKind::Memory);
  EXPECT_EQ(limitOf([&] {
              session.parse("A", {{"A", {"1/(2^63)", {"a.yaml", 3, 1, {}}}}});
            }),
            LimitKind::Number);
  EXPECT_EQ(limitOf([&] { session.compile(session.parse("*99"), {.checkerboard = true}); }),
            LimitKind::Stones);
  EXPECT_EQ(limitOf([&] {
              session.render(Board(2, 2), Format::Png, {{"width", "40000px"}});
            }),
            LimitKind::Picture);
  EXPECT_EQ(limitOf([&] { Board(20'000, 20'000); }), LimitKind::Size);
  EXPECT_EQ(limitOf([&] { session.parse("1/3"); }), std::nullopt);
}

TEST_F(TypedApi, ASumCompilesAsWellHoweverItWasMade) {
  const Game a = session.parse("{1,{1|*}|v*,+-1}");
  const Game b = Session().parse("{2|^,+-1}");
  const std::string typed = a.text() + "+" + b.text();
  EXPECT_EQ(session.compile(typed, Strategy::Compact).stones, 20);
  for (const Game& sum : {session.parse(typed), a + b, b + a, a - -b, -(a + b), Game() + a + b})
    EXPECT_EQ(Session().compile(sum, {Strategy::Compact}).board().stoneCount(), 20);

  EXPECT_EQ((a + b + a).terms(), (std::vector{a, b, a}));
  EXPECT_EQ((a - (a + b)).terms().at(1).terms(), (std::vector{-a, -b}));
  EXPECT_EQ(session.unpack((a + b).pack()), a + b);
  EXPECT_TRUE(a.terms().empty() && Game().terms().empty());
}

TEST_F(TypedApi, AProofStatesHowAProgramBuiltTheGame) {
  const Game star = session.parse("*");
  const Game braces = Session().make({star, Game(), session.parse("-1")}, {Game()});
  const Verdict verdict = session.verify(-(braces + star) - star.options(Player::Left)[0], session.parse("v"),
                                         {.withProof = true});
  EXPECT_TRUE(verdict.holds() && verdict.unchecked.empty());
  EXPECT_TRUE(contains(verdict.proof,
                       "game g1 = star 0 -1 | 0\ngame g2 = g1 + star\ngame g3 = - g2\ngame g4 = g3 - 0\n"));
  EXPECT_EQ(session.verify(session.parse("Nim(1)"), star).unchecked, std::vector<std::string>{"Nim(1)"});
}

TEST_F(TypedApi, ARunningTotalKeepsFewTerms) {
  const Game one = session.parse("1");
  Game total;
  session.asOneCall([&] {
    for (int count = 0; count < 5000; ++count) total = total + one;
  });
  EXPECT_LE(total.terms().size(), 1001U);
  Game again;
  for (const Game& term : total.terms()) again = again + term;
  EXPECT_EQ(again.text(), "5000");
}

TEST_F(TypedApi, TheWitnessDoesNotDependOnEarlierWork) {
  const Game hot = session.parse("{60,{90|20}|-30,{-10|-60}}");
  const Board board = session.layOut(hot).board();
  const Verdict first = session.verify(board, hot, {.withProof = true});
  session.solve(board);
  const Verdict second = session.verify(board, hot, {.withProof = true});
  EXPECT_EQ(first.witness, Witness::Checker);
  EXPECT_EQ(second.witness, first.witness);
}

TEST_F(TypedApi, ReadsClaimsAndSolvesMoves) {
  const Claim claim = session.parseClaim("{0|0} <| board");
  EXPECT_EQ(claim.text(), "board |> *");
  EXPECT_EQ(session.calculate("^ > 0").answer, true);
  const SolvedBoard solved = session.solveMoves(Board::parse(".xo.o."));
  EXPECT_EQ(solved.outcome, Order::Confused);
  ASSERT_EQ(solved.moves.size(), 3U);
  EXPECT_EQ(solved.moves[0].value, claim.right);
  EXPECT_EQ(solved.moves[0].wins, false);
}

TEST_F(TypedApi, SearchesWithTheThreadsThatItIsGiven) {
  const Resources three(3);
  Session searcher({}, three);
  EXPECT_EQ(three.threads(), 3);
  EXPECT_EQ(searcher.search(session.parse("*2"), {9, 1}).value().stoneCount(), 4);
  EXPECT_EQ(searcher.listValues({4, 1}).size(), 4U);
  EXPECT_EQ(searcher.listAtlas(1).size(), 4U);
  EXPECT_TRUE(contains(refusalOf([&] { searcher.listValues({0, 1}); }), "at least one cell"));
  EXPECT_TRUE(contains(refusalOf([] { Resources(-1); }), "positive"));
}

TEST_F(TypedApi, DrawsPanelsAndGames) {
  const std::vector<Panel> panels{{Board::parse("xo."), {{"show-value", "true"}}}, {Board::parse(".xo.")}};
  const std::string tikz = session.render(panels, Format::Tikz, {{"title", "Two boards"}});
  EXPECT_TRUE(contains(tikz, "(a) $1$"));
  EXPECT_TRUE(contains(tikz, "Two boards"));
  EXPECT_TRUE(contains(session.render(session.parse("{4|0}"), Format::Tikz), "$t$"));
}

}  // namespace
}  // namespace konane
