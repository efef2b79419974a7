#include <fmt/core.h>

#include "base/errors.hpp"
#include "compiler/cli/items.hpp"
#include "compiler/cli/runner.hpp"
#include "compiler/cli/story_report.hpp"
#include "compiler/pipeline/given_board.hpp"
#include "compiler/pipeline/sessions.hpp"
#include "layout/board/board_text.hpp"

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

Board boardToExplain(Session& session, const SpecEntry& entry, const Options& options) {
  const Task task = readTask(session, entry, options.overrides);
  if (!task.given && !task.claim) refuse("a claim about games alone has no moves to explain");
  Board board =
      (task.given ? *task.given : layOutTyped(session, {*task.claim, task.sums}, task.options)).board();
  playMoves(options.entry, board);
  return board;
}

Status explain(const Operands& files, const Options& options) {
  requireOneSource({!files.empty(), options.entry.board.has_value(), options.entry.game.has_value()},
                   "BOARD, SPEC, -b ROWS and -e GAME");
  std::vector<Item> items = itemsToExplain(files, options);
  noteIdleFlags(items, options);
  const auto work = [&](Session& session, const Item& item, std::size_t /*index*/, Report& report) {
    placingErrorsAt(item.entry.place, [&] {
      const Board board = boardToExplain(session, item.checkedEntry(), options);
      const auto [game, stories] = session.explain(board, options.overrides.notation);
      const std::string value = game.text(options.overrides.notation);
      report.out =
          options.json
              ? jsonLine({{"name", item.entry.name}, {"value", value}, {"moves", storiesJson(stories)}})
              : fmt::format("{} is worth {}\n{}", printable(item.entry.name), value,
                            stories.empty() ? "  neither player has a move\n" : storiesText(stories, "  "));
    });
  };
  return runItems(sourceOf(std::move(items)), options, work);
}

}  // namespace

Command explainCommand() {
  const auto options = std::make_shared<Options>();
  Command command{
      .name = "explain",
      .summary = "Say what each legal move has to do with a board's value",
      .examples = {"explain specs/example.yaml", "explain -b '.ox.|o..x|....' --play 2,2-0,2 --json"},
      .operandName = "BOARD",
      .operandHelp = "A file of rows, or a spec; - is stdin",
      .run = [options](const Operands& files) { return explain(files, *options); }};
  command.add(
      textFlag("-e,--game", "GAME", "Lay this game out, and explain that board", options->entry.game));
  addDefineFlag(command, *options);
  addBoardFlags(command, *options);
  addStrategyFlags(command, *options);
  addReportFlags(command, *options);
  return command;
}

}  // namespace konane
