// The calls of a session that take and give text. Each wraps the typed calls.
#include "base/errors.hpp"
#include "compiler/entries/freezing.hpp"
#include "compiler/entries/reading.hpp"

namespace konane {
namespace {

template <typename Work>
auto inOneCall(Session& session, Work work) {
  decltype(work()) result;
  session.asOneCall([&] { result = work(); });
  return result;
}

Compiled compiledText(Session& session, const std::string& game, const CompileOptions& options) {
  return inOneCall(session, [&] {
    const Game value = session.parse(game);
    const Layout layout = session.compile(value, options);
    const Board& board = layout.board();
    return Compiled{value.text(),  board.text(),   frozenSpec(session, value, layout),
                    board.width(), board.height(), board.stoneCount()};
  });
}

}  // namespace

std::string Session::evaluate(const std::string& game, Notation notation) {
  return inOneCall(*this, [&] { return parse(game).text(notation); });
}

Compiled Session::compile(const std::string& game) { return compiledText(*this, game, {}); }

Compiled Session::compile(const std::string& game, Strategy strategy) {
  return compiledText(*this, game, {strategy});
}

std::string Session::solve(const std::string& board, Notation notation) {
  return inOneCall(*this, [&] { return solve(Board::parse(board)).text(notation); });
}

std::string Session::render(const Compiled& compiled, Format format, const FigureSettings& settings) {
  return inOneCall(*this, [&] {
    const Task task = readTask(*this, parseSpec(compiled.spec, "Compiled::spec", vocabulary()).at(0), {});
    if (!task.given && !task.game) refuse("Compiled::spec must hold one game or board");
    FigureSettings all = task.figure;
    all.insert(all.end(), settings.begin(), settings.end());
    return render(task.given ? *task.given : layOut(*task.game, task.options), format, all);
  });
}

std::string Session::render(const std::string& board, Format format, const FigureSettings& settings) {
  return render(Board::parse(board), format, settings);
}

}  // namespace konane
