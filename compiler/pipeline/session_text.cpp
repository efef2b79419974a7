// The calls of a session that take and give text. Each wraps the typed calls.
#include "base/errors.hpp"
#include "compiler/pipeline/annotations.hpp"
#include "compiler/pipeline/reading.hpp"
#include "compiler/pipeline/sessions.hpp"

namespace konane {
namespace {

template <typename Work>
auto inOneCall(Session& session, Work work) {
  decltype(work()) result;
  asOneCall(session, [&] { result = work(); });
  return result;
}

}  // namespace

std::string Session::evaluate(const std::string& game, Notation notation) {
  return inOneCall(*this, [&] { return parse(game).text(notation); });
}

Compiled Session::compile(const std::string& game, Strategy strategy) {
  return inOneCall(*this, [&] {
    const TypedGame typed = parseTyped(*this, game, {});
    const Game& value = typed.value;
    const Layout layout = compileTyped(*this, typed, {strategy});
    const Board& board = layout.board();
    return Compiled{value.text(),  board.text(),   frozenSpec("game", value, layout),
                    board.width(), board.height(), board.stoneCount()};
  });
}

std::string Session::solve(const std::string& board, Notation notation) {
  return inOneCall(*this, [&] { return solve(Board::parse(board)).text(notation); });
}

std::string Session::render(const Compiled& compiled, Format format, const FigureSettings& settings) {
  return inOneCall(*this, [&] {
    const Task task = readTask(*this, parseSpec(compiled.spec, "Compiled::spec", vocabulary()).at(0), {});
    if (!task.given && !task.claim) refuse("Compiled::spec must hold one game or board");
    FigureSettings all = task.figure;
    all.insert(all.end(), settings.begin(), settings.end());
    return render(task.given ? *task.given : layOutTyped(*this, {*task.claim, task.sums}, task.options),
                  format, all);
  });
}

std::string Session::render(const std::string& board, Format format, const FigureSettings& settings) {
  return render(Board::parse(board), format, settings);
}

}  // namespace konane
