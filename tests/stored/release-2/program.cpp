// A program written against the headers of release 6c17611, in C++17. Every later version must compile it and
// pass its checks, so it is never edited. It checks no count of stones, no picture and no wording.
#include <iostream>
#include <konane/board.hpp>
#include <konane/format.hpp>
#include <konane/game.hpp>
#include <konane/konane.hpp>
#include <konane/layout.hpp>
#include <konane/move_story.hpp>
#include <konane/order.hpp>
#include <konane/player.hpp>
#include <konane/source_text.hpp>
#include <konane/strategy.hpp>
#include <konane/verdict.hpp>
#include <konane/witness.hpp>
#include <sstream>
#include <unordered_set>

namespace {

using namespace konane;  // NOLINT(google-build-using-namespace)

int failures = 0;

void check(bool isTrue, const char* what) {
  if (isTrue) return;
  std::cerr << "no longer true: " << what << '\n';
  ++failures;
}

template <typename Action>
std::optional<Error> errorOf(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error;
  }
  return std::nullopt;
}

bool has(const std::string& text, const char* part) { return text.find(part) != std::string::npos; }

void checkGames() {
  Session session;
  const Game up = session.parse("^");
  const Game star = session.make({Game()}, {Game()});
  const Game hot = session.parse("{A|-1}", Definitions{{"A", SourceText{"3"}}});
  check((up + star).text() == "^*" && (star - up).text(Notation::Unicode) == "↓∗", "games add and print");
  check(up.compare(star) == Order::Confused && up > Game() && -up <= up && up != star, "games compare");
  check(holds(Relation::LessOrConfused, Order::Confused), "a relation holds of an order");
  check((up + star).options(Player::Left) == std::vector<Game>{Game(), star}, "a game has options");
  check(hot.birthday() == 4 && hot.stop(opponent(Player::Left)).text() == "-1", "birthday and stop");
  check(hot.mean().text() == "1" && hot.temperature().text() == "2", "mean and temperature");
  check(hot.cool(hot.mean()).text() == "{2|0}" && hot.freeze().text() == "1*", "cool and freeze");
  check(star.heat(hot.mean()).text() == "+-1" && star.overheat(star, hot.mean()).text() == "+-1", "heat");
  check((hot + up).rcf() == hot && star.incentives() == std::vector<Game>{star}, "rcf and incentives");
  check(up.atomicWeight() == session.parse("1") && !hot.atomicWeight(), "atomic weights");
  check(std::unordered_set<Game>{up, Session().parse("{0|*}"), star}.size() == 2, "equal games hash alike");
  std::ostringstream stream;
  stream << Session().parse("1/4") + Session().parse("1/4");
  check(stream.str() == "1/2", "games outlive their sessions, and mix");
}

void checkBoards() {
  Session session;
  Board board = Board::parse(".xo.o.");
  check(board.width() == 6 && board.height() == 1 && board.stoneCount() == 3, "a board has a size");
  check(board.at({1, 0}) == colourOf(Player::Left) && board.isCheckerboard(), "a board has stones");
  check(session.solve(board).text() == "^*" && session.outcome(board) == Order::Confused,
        "a board is solved");
  check(session.winsMovingFirst(board, Player::Right), "who wins");
  const Move move = board.moves(Player::Left).front();
  check(move == Move{Cell{1, 0}, Cell{3, 0}} && move.text() == "1,0-3,0", "a board has moves");
  board.play(move);
  Board same(6, 1);
  same.set({3, 0}, Content::Black);
  same.set({4, 0}, Content::White);
  check(board == same && board.text() == "...xo.\n", "a move is played");
  check(Board::parse("BWO", "black=B white=W empty=O") == Board::parse("xo."), "symbols are declared");

  const Explanation told = session.explain(Board::parse("xo.o."), Notation::Text);
  const MoveStory& story = told.moves.at(0);
  check(told.value.text() == "1" && story.player == Player::Left && story.kind == MoveStory::Kind::Refuted &&
            story.exchange.size() == 1 && story.leaves == "0" && story.option.empty() && !story.isBound &&
            wordFor(story.kind) == std::string("refuted"),
        "moves are explained");
}

void checkLayouts() {
  Session session;
  const Game game = session.parse("*2");
  for (const Strategy strategy : {Strategy::CarvalhoSantos, Strategy::Compact, Strategy::Crossbar}) {
    const Layout layout = session.compile(game, CompileOptions{strategy, true, false});
    check(layout.value() == game && layout.strategy() == strategy && layout.neededEdges().empty(), "compile");
    check(session.verify(layout, game).holds(), "a layout is verified");
  }
  const Layout small = session.compile(game, {std::nullopt, false, true});
  check(small.board().isCheckerboard() && !small.method().empty() && small.isMinimal(), "a checkerboard");
  const Layout layout = session.layOut(game);
  check(!layout.value(), "layOut does not verify");
  check(has(session.render(layout, Format::Svg, {{"annotate", "true"}}), "<svg"), "a layout is drawn");
  check(has(session.render(layout, Format::Html), "<!DOCTYPE html>"), "a page is written");
  check(has(session.render(game, Format::Tikz), "tikzpicture"), "a game is drawn");
  const std::vector<Panel> panels{{small, {{"show-value", "true"}}}, {Board::parse("xo.")}};
  check(has(session.render(panels, Format::Pdf, {{"title", "Two"}}), "%PDF"), "panels are drawn");
}

void checkVerdicts() {
  Session session;
  const Board board = Board::parse(".xo.");
  const Verdict wrong = session.verify(board, session.parse("1"));
  check(wrong.kind == Verdict::Kind::Fails && wrong.found == session.parse("*") && !wrong.limit &&
            wrong.witness == Witness::Solver && !wrong.explanation.empty() && wrong.moves.size() == 2,
        "a false claim fails");
  VerifyOptions options{false, false, Notation::Text, Relation::Confused, true, false};
  const Verdict proved = session.verify(board, Game(), options);
  check(proved.holds() && has(proved.proof, "konane-proof "), "a proof is written");
  options.useTwoThreads = true;
  check(session.verify(board, Game(), options).proof == proved.proof, "threads do not change a proof");
  check(session.verify(session.parse("*"), Game(), options).witness == Witness::Checker,
        "games are compared");
}

void checkErrors() {
  Session small(Limits{0, 0, 10, 50, 3, nullptr, {}});
  const auto limitOf = [](auto action) { return errorOf(action).value().limit(); };
  check(limitOf([&] { small.compile(small.parse("*3")); }) == LimitKind::Stones, "the limit on stones");
  check(limitOf([&] { small.parse("*1000 + {1|0}"); }) == LimitKind::Steps, "the limit on steps");
  check(limitOf([&] { return small.parse("{1|0}").text(); }) == LimitKind::Printed, "the limit on printing");
  check(limitOf([&] { small.parse("1/(2^63)"); }) == LimitKind::Number, "the limit on numbers");
  check(!limitOf([&] { small.parse("1/3"); }), "bad input is no limit");
  const Error placed = errorOf([&] { small.parse("A", {{"A", {"{0|", {"a.yaml", 3, 1, {}}}}}); }).value();
  check(placed.place().file == "a.yaml" && placed.place().line == 3, "an error has its place");
}

}  // namespace

int main() try {
  checkGames();
  checkBoards();
  checkLayouts();
  checkVerdicts();
  checkErrors();
  return failures == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
