#include <fmt/format.h>

#include "base/text.hpp"
#include "compiler/cli/output_files.hpp"
#include "compiler/cli/runner.hpp"
#include "compiler/cli/story_report.hpp"
#include "compiler/entries/given_board.hpp"
#include "compiler/entries/outputs.hpp"

namespace konane {
namespace {

/// The moves of `--play` are left out, since a game has no board to play on until it is laid out.
std::vector<Item> itemsToExplain(const Operands& files, Options options) {
  options.entry.moves.clear();
  if (options.entry.game) {
    if (changesBoard(options.entry))
      refuse("--pad, --remove and --place change a given board, and cannot go with -e");
    return {itemFromFlags(options, "game")};
  }
  if (files.size() != 1 || !isSpecFile(files[0])) return {boardItem(files, options)};
  std::vector<Item> items;
  addSpecItems(files[0], options, items);
  return withPanelsApart(std::move(items));
}

Layout layoutToExplain(Session& session, const SpecEntry& entry, const Task& task, const Options& options) {
  if (!task.given && !task.game) refuse("a claim about games alone has no moves to explain");
  const Layout layout = task.given ? *task.given : session.compile(*task.game, task.options);
  return afterMoves(withNames(layout, entry.definitions), options.entry);
}

/// Unless the user chose a move, the picture shows the first that is refuted, or else the first of all.
FigureSettings withMoveToShow(FigureSettings settings, const std::vector<MoveStory>& stories) {
  if (std::ranges::count(settings, "show-move", &FigureSettings::value_type::first) > 0) return settings;
  if (stories.empty()) refuse("neither player has a move, so there is none to draw");
  const auto refuted = std::ranges::find(stories, MoveStory::Kind::Refuted, &MoveStory::kind);
  settings.emplace_back("show-move", (refuted == stories.end() ? stories[0] : *refuted).move.text());
  return settings;
}

/// A spec's own outputs are for `compile`, so only `-o` writes a picture.
ItemSource withPictures(std::vector<Item> items, const Operands& files, const Options& options) {
  for (const std::string& file : options.outputs) requirePictureFormat(file);
  for (Item& item : items) {
    item.entry.outputs.clear();
    if (options.outputs.empty()) item.entry.figure.clear();
  }
  const InputFiles inputs(items, files, options);
  return withOutputs(sourceOf(std::move(items)), inputs, options);
}

/// The moves of a board that is not what its spec claims are judged by the claim, and its picture shows where
/// it fails.
void explainFailure(Session& session, const Item& item, const BoardResult& result, const Options& options,
                    Report& report) {
  const Verdict& verdict = result.verdict.value();
  report.raise(verdict);
  const std::vector<std::string> written = writeOutputs(item, [&](const std::filesystem::path& file) {
    return encodeFailure(session, result, readFigure({}, options.overrides), file);
  });
  if (options.json) {
    report.out = jsonLine({{"name", item.entry.name},
                           {"value", gameJson(verdict.found, options.overrides.notation)},
                           {"explanation", verdict.explanation},
                           {"moves", storiesJson(verdict.moves)},
                           {"outputs", written}});
    return;
  }
  report.out = fmt::format("{} is not as claimed: {}\n{}", printable(item.entry.name), verdict.explanation,
                           storiesText(verdict.moves, "  "));
  if (!written.empty()) report.out += "wrote " + join(written, ", ") + "\n";
}

Status explain(const Operands& files, const Options& options) {
  requireOneSource({!files.empty(), options.entry.board.has_value(), options.entry.game.has_value()},
                   "BOARD, SPEC, -b ROWS and -e GAME");
  std::vector<Item> items = itemsToExplain(files, options);
  noteIdleFlags(items, options);
  const auto work = [&](Session& session, const Item& item, std::size_t /*index*/, Report& report) {
    placingErrorsAt(item.entry.place, [&] {
      const Task task = readTask(session, item.checkedEntry(), options.overrides);
      if (task.given && task.claims() && options.entry.moves.empty()) {
        const BoardResult result = judged(session, item.entry, task, options.overrides);
        if (result.verdict->kind == Verdict::Kind::Fails)
          return explainFailure(session, item, result, options, report);
      }
      const Layout layout = layoutToExplain(session, item.entry, task, options);
      const Explanation told = session.explain(layout.board(), options.overrides.notation);
      const std::vector<std::string> written = writeOutputs(item, [&](const std::filesystem::path& file) {
        return session.render(withValue(layout, told.value), requirePictureFormat(file),
                              withMoveToShow(task.figure, told.moves));
      });
      report.notes = idleFigureNotes(item, options);
      const std::string value = told.value.text(options.overrides.notation);
      if (options.json) {
        report.out = jsonLine({{"name", item.entry.name},
                               {"value", value},
                               {"moves", storiesJson(told.moves)},
                               {"outputs", written}});
        return;
      }
      report.out =
          fmt::format("{} is worth {}\n{}", printable(item.entry.name), value,
                      told.moves.empty() ? "  neither player has a move\n" : storiesText(told.moves, "  "));
      if (!written.empty()) report.out += "wrote " + join(written, ", ") + "\n";
    });
  };
  return runItems(withPictures(std::move(items), files, options), options, work);
}

}  // namespace

Command explainCommand() {
  const auto options = std::make_shared<Options>();
  Command command{.name = "explain",
                  .summary = "Say what each legal move has to do with a board's value",
                  .examples = {"explain specs/example.yaml -o stop.pdf",
                               "explain -b '.ox.|o..x|....' --play 2,2-0,2 --json"},
                  .operandName = "BOARD",
                  .operandHelp = "A file of rows, or a spec; - is stdin",
                  .run = [options](const Operands& files) { return explain(files, *options); }};
  command.add(
      textFlag("-e,--game", "GAME", "Lay this game out, and explain that board", options->entry.game));
  addDefineFlag(command, *options);
  addBoardFlags(command, *options);
  addStrategyFlags(command, *options);
  addFigureFlags(command, *options,
                 "Draw a move and its refutation, as .svg, .png, .pdf, .tex or .html; see --show-move");
  addReportFlags(command, *options);
  return command;
}

}  // namespace konane
