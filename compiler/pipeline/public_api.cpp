#include "compiler/notation/printer.hpp"
#include "compiler/pipeline/frozen_spec.hpp"
#include "compiler/pipeline/outputs.hpp"
#include "konane/konane.hpp"
#include "layout/base/threads.hpp"
#include "layout/board/board_text.hpp"

namespace konane {

struct __attribute__((visibility("hidden"))) Session::State {
  explicit State(const Limits& limits) : workspace(limits) {}

  /// The caller's stack may be too small for a deep game.
  template <typename Work>
  auto run(Work work) {
    notes.clear();
    workspace.budget().restartClock();
    decltype(work()) result;
    runOnDeepStacks(1, [&](int /*thread*/) { result = work(); });
    return result;
  }

  std::string draw(const SpecEntry& entry, Format format, const FigureSettings& settings) {
    constexpr std::array<const char*, 4> kFiles{"figure.svg", "figure.png", "figure.pdf", "figure.tex"};
    JobOptions options;
    options.verify = false;
    for (const auto& [key, value] : settings) options.figure.push_back({key, {value, {}}});
    return encodeJob(workspace, runJob(workspace, entry, options),
                     kFiles.at(static_cast<std::size_t>(format)), notes);
  }

  Workspace workspace;
  std::vector<std::string> notes;
};

Session::Session(const Limits& limits) : state_(std::make_unique<State>(limits)) {}
Session::Session(Session&& other) noexcept = default;
Session& Session::operator=(Session&& other) noexcept = default;
Session::~Session() = default;

const std::vector<std::string>& Session::notes() const { return state_->notes; }

std::string Session::evaluate(const std::string& game, Notation notation) {
  return state_->run([&] {
    Reading reading = parseGame(state_->workspace.store(), {game, {}}, builtInScope());
    state_->notes = std::move(reading.notes);
    return printGame(state_->workspace.store(), reading.game, notation);
  });
}

Compiled Session::compile(const std::string& game, Strategy strategy) {
  return state_->run([&] {
    SpecEntry entry;
    entry.name = "game";
    entry.game = {game, {}};
    JobOptions options;
    options.strategy = strategy == Strategy::Compact ? kCompact : kCarvalhoSantos;
    const Job job = runJob(state_->workspace, entry, options);
    state_->notes = job.notes;
    if (!job.holds()) throw job.failure();
    GameStore& store = state_->workspace.store();
    const Board& board = job.subject.layout.board;
    return Compiled{printGame(store, *job.claimed),
                    boardRows(board),
                    frozenSpec(store, job.name, job.claimed, job.subject),
                    board.width(),
                    board.height(),
                    board.stoneCount()};
  });
}

std::string Session::solve(const std::string& board, Notation notation) {
  return state_->run([&] {
    return printGame(state_->workspace.store(), state_->workspace.solver().solve(parseBoard(board)),
                     notation);
  });
}

std::string Session::render(const Compiled& compiled, Format format, const FigureSettings& settings) {
  return state_->run(
      [&] { return state_->draw(parseSpec(compiled.spec, "Compiled::spec").at(0), format, settings); });
}

std::string Session::render(const std::string& board, Format format, const FigureSettings& settings) {
  SpecEntry entry;
  entry.board = {board, {}};
  return state_->run([&] { return state_->draw(entry, format, settings); });
}

}  // namespace konane
